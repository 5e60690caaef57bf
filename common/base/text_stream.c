#include "common/base/text_stream.h"

#include "common/base/memory.h"

FILE *text_stream_start(TextStream *stream) {
    stream->file = memory_or_abort(open_memstream(&stream->text, &stream->length));
    return stream->file;
}

char *text_stream_finish(TextStream *stream) {
    fclose(stream->file);
    return memory_or_abort(stream->text);
}
