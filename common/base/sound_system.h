// The operating system's side of sound.
#pragma once

// Keeps the sound libraries from printing to the terminal, which they do at length when there is
// no device. With ALSOFT_LOGLEVEL set, someone wants to see that, and nothing is changed. Call it
// before OpenAL is first used.
void sound_system_hush(void);
