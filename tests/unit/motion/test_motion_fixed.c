#include "tests/support/test.h"
#include "tests/unit/motion/ground.h"

#include <math.h>

TEST(every_direction_matches_the_maths_library) {
    const Fixed length = FIXED(100);
    for (int yaw = 0; yaw < FULL_TURN; yaw++) {
        Point step = point_toward((Angle)yaw, length);
        double radians = 2 * M_PI * yaw / FULL_TURN;
        assert_true(fabs(step.x - length * sin(radians)) < 0.51);
        assert_true(fabs(step.z + length * cos(radians)) < 0.51);
        assert_int_equal(point_yaw(step), yaw);
    }
    assert_int_equal(point_yaw((Point){0, 0}), 0);
}

TEST(a_length_is_the_root_rounded_down) {
    Random random = {1};
    for (int round = 0; round < 100000; round++) {
        Point step = point_around((Point){0, 0}, 1 << round % 29, &random);
        int64_t length = point_length(step);
        assert_in_range(point_dot(step, step), length * length, length * (length + 2));
    }
}

TEST(scaling_and_turning_favour_no_side) {
    assert_int_equal(fixed_scale(5, 1, 2), 3);
    assert_int_equal(fixed_scale(-5, 1, 2), -3);
    assert_int_equal(fixed_scale(4, -1, 3), -1);
    assert_int_equal(angle_between(FULL_TURN - 10, 5), 15);
    assert_int_equal(angle_between(5, FULL_TURN - 10), -15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_direction_matches_the_maths_library),
        cmocka_unit_test(a_length_is_the_root_rounded_down),
        cmocka_unit_test(scaling_and_turning_favour_no_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
