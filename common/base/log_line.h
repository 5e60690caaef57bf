// The text of the log's lines. Each result ends with a line break and is to be freed.
#pragma once

#include "common/base/log.h"

char *log_line_of_event(LogFormat format, const char *event, const LogField *fields);
char *log_line_of_paragraph(LogFormat format, const char *event, const char *text);
