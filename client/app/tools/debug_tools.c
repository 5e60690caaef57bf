#include "client/app/tools/debug_tools.h"

#include "client/gl/dialect.h"

static const float lamp_speed = 3;

static void lamp_steer(Lamp *lamp, ActionSet held, float seconds) {
    const float steps[3] = {
        action_axis(held, ACTION_LAMP_RIGHT, ACTION_LAMP_LEFT),
        action_axis(held, ACTION_LAMP_UP, ACTION_LAMP_DOWN),
        action_axis(held, ACTION_LAMP_FORWARD, ACTION_LAMP_BACK),
    };
    for (int axis = 0; axis < 3; axis++) {
        lamp->offset[axis] += steps[axis] * lamp_speed * seconds;
    }
}

static Problem undo_notice(const char *state, Action action, const Frame *frame) {
    Problem sentence;
    KeyName key = frame_key_label(frame, action);
    problem_set(&sentence, "%s Press %s to undo.", state, key.text);
    return key.text[0] != '\0' ? sentence : (Problem){0};
}

Problem debug_tools_notice(const DebugTools *tools, const Display *display, const Frame *frame) {
    if (frame_pressed(frame, ACTION_RELOAD_FILES)) {
        return tools->inspector.reload_outcome;
    }
    if (frame_pressed(frame, ACTION_WIREFRAME)) {
        return gl_dialect.has_wireframe ? undo_notice("Wireframe is on.", ACTION_FILLED, frame)
                                        : (Problem){"A browser cannot draw the wireframe."};
    }
    if (frame_pressed(frame, ACTION_LIGHTING) && !display->options.lighting) {
        return undo_notice("Lighting is off.", ACTION_LIGHTING, frame);
    }
    return (Problem){0};
}

void debug_tools_update(DebugTools *tools, Display *display, const View *view, const Frame *frame,
                        Camera *camera) {
    tools->shows_inspector ^= frame_pressed(frame, ACTION_INSPECTOR);
    tools->shows_statistics ^= frame_pressed(frame, ACTION_STATISTICS);
    if (frame_pressed(frame, ACTION_RELOAD_FILES)) {
        inspector_reload_files(&tools->inspector, display->renderer);
    }

    RenderOptions *options = &display->options;
    options->lighting ^= frame_pressed(frame, ACTION_LIGHTING);
    if (frame_pressed(frame, ACTION_WIREFRAME) || frame_pressed(frame, ACTION_FILLED)) {
        options->wireframe = gl_dialect.has_wireframe && frame_pressed(frame, ACTION_WIREFRAME);
    }
    if (options->lamp.on && view->stance != STANCE_DRIVING) {
        lamp_steer(&options->lamp, frame->intent.held, frame->seconds);
    }
    inspector_adjust_camera(&tools->inspector, camera, options->sees_through_walls);
    statistics_add(&tools->statistics,
                   &(FrameCosts){
                       .seconds = frame->seconds,
                       .draw_calls = display->draw_calls,
                       .triangles = renderer_statistics(display->renderer).triangles,
                       .link = view->link,
                   });
}

void debug_tools_draw(DebugTools *tools, Display *display, const Frame *frame) {
    if (tools->shows_inspector && !frame->menu_open) {
        inspector_draw(&tools->inspector, display->ui, display->renderer, &display->options);
    }
    if (tools->shows_statistics) {
        statistics_draw(&tools->statistics, display->ui);
    }
}
