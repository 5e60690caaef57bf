#include "client/app/display/frame_meter.h"

#include "common/base/integer.h"

#include <math.h>

static const double growth = 1.01;
static const double first_bucket_micros = 50;

void frame_meter_add(FrameMeter *meter, Micros length) {
    double bucket = ceil(log(fmax((double)length / first_bucket_micros, 1)) / log(growth));
    meter->buckets[int_min((int)bucket, FRAME_METER_BUCKETS - 1)]++;
    meter->frames++;
    meter->total += length;
    meter->longest = length > meter->longest ? length : meter->longest;
}

double frame_meter_rate(const FrameMeter *meter) {
    return meter->total > 0 ? meter->frames * (double)SECOND / (double)meter->total : 0;
}

double frame_meter_percentile(const FrameMeter *meter, double share) {
    int seen = 0;
    for (int bucket = 0; bucket < FRAME_METER_BUCKETS; bucket++) {
        seen += meter->buckets[bucket];
        if (seen > 0 && seen >= share * meter->frames) {
            double edge = first_bucket_micros * pow(growth, bucket);
            return fmin(edge, (double)meter->longest) / (double)MILLISECOND;
        }
    }
    return 0;
}
