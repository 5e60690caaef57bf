// Tells Emscripten's linker of the functions in page.h. Each passes its call on to page/glue.js.
/* global mergeInto, LibraryManager */

for (const name of [
    "option", "canvas_width", "canvas_height", "pixel_ratio", "capture_cursor", "set_full_screen", "show_keyboard",
    "next_event", "read_gamepad", "socket_open", "socket_send", "socket_unsent", "socket_close", "socket_receive",
    "measure_text", "draw_text", "ask_for_mazes",
]) {
    mergeInto(LibraryManager.library, {
        [`page_${name}`]: new Function("a", "b", "c", `return Module["page"]["${name}"](a, b, c);`),
    });
}
