#include "common/base/date.h"

#include <stdio.h>

DateText date_text(Date date) {
    DateText out;
    snprintf(out.text, sizeof out.text, "%04d-%02d-%02d", date / 10000, date / 100 % 100,
             date % 100);
    return out;
}

bool date_parse(const char *text, Date *out) {
    Date date = 0;
    for (const char *shape = "0000-00-00"; *shape != '\0'; shape++, text++) {
        if (*shape == '-' ? *text != '-' : *text < '0' || *text > '9') {
            return false;
        }
        date = *shape == '-' ? date : 10 * date + (*text - '0');
    }
    int month = date / 100 % 100;
    int day = date % 100;
    if (*text != '\0' || month < 1 || month > 12 || day < 1 || day > 31) {
        return false;
    }
    *out = date;
    return true;
}
