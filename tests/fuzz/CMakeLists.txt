if(NOT MYRIAD_GRAPHICS)
  return()
endif()

# The client's parsers alone, since all of it would double the time that a fuzzer takes to build.
set(parsers client/controls/bindings.c client/client_state.c client/packs/pack_file.c client/controls/key_names.c client/files/settings.c
            render/lighting.c ui/language.c ui/utf8.c ui/words.c)
list(TRANSFORM parsers PREPEND ${PROJECT_SOURCE_DIR}/src/)
add_library(fuzz_client_parsers STATIC ${parsers})
target_link_libraries(fuzz_client_parsers PUBLIC myriad_asset myriad_project myriad_replay)

file(GLOB targets CONFIGURE_DEPENDS targets/*.c)
add_library(fuzz_targets OBJECT ${targets} pack_file_sink.c edits.c exact_arena.c fuzz.c scene.c ../net/table.c)
target_link_libraries(fuzz_targets PUBLIC test_support fuzz_client_parsers myriad_net)
# A pack file's files go nowhere, and keys are the same in every run.
target_link_options(fuzz_targets INTERFACE -Wl,--wrap=file_replace,--wrap=folder_make_for,--wrap=key_generate)

foreach(name corpus_test claims_test)
  add_executable(fuzz_${name} ${name}.c)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_targets)
  add_test(NAME fuzz_${name} COMMAND fuzz_${name})
endforeach()

# Every build compiles this, and the one that tools/fuzz.sh makes can link it.
add_library(fuzz_entry OBJECT entry.c)
target_link_libraries(fuzz_entry PRIVATE test_support)
if(MYRIAD_SANITIZE MATCHES "fuzzer")
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_entry fuzz_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  target_compile_options(fuzz_targets PRIVATE -fno-sanitize=fuzzer-no-link)
endif()
