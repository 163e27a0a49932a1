/* The names that the docs' C samples take for granted: what a reader's own program would have. */
#include <stddef.h>
#include <stdint.h>

extern const uint32_t *words, *vertex_words, *fragment_words;
extern size_t word_count, vertex_count, fragment_count;

int report(const char* message);
void create_shader_module(const uint32_t* code, size_t bytes);
void upload(const char* text);
