#include "tools/page/listing.h"

#include "tools/backend/backend.h"
#include "tools/views/json.h"

static json_t *line_to_json(CodeLine line) {
    bool has_position = line.position.line > 0;
    return json_pack("{s:o, s:o, s:o}", "text", bytes_to_json(line.text), "line",
                     has_position ? json_integer(line.position.line) : json_null(), "column",
                     has_position && line.position.column > 0 ? json_integer(line.position.column)
                                                              : json_null());
}

json_t *listing_to_json(const Compilation *compilation, ListingKind kind, bool checks) {
    BackendOptions options = {.optimization = kind == LISTING_OPTIMIZED_IR ? 2 : 0,
                              .checks = checks,
                              .render_fault = render_plain};
    CodeLines lines = compilation_list(compilation, options,
                                       kind == LISTING_ASSEMBLY ? CODE_ASSEMBLY : CODE_LLVM);
    json_t *list = json_array();
    for (uint32_t i = 0; i < lines.count; i++)
        json_array_append_new(list, line_to_json(lines.items[i]));
    return list;
}
