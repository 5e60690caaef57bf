// The encodings in which people's editors save text.
#pragma once

#include <stddef.h>

// Returns a file's bytes as UTF-8 with no byte-order mark, ended by a NUL, for the caller to free.
// They are UTF-16 if its mark says so, which is how Notepad's "Unicode" and PowerShell's > write.
// Anything else is copied as it is. `length` is that of the bytes, and becomes that of the result.
char *text_decode(const char *bytes, size_t *length);
