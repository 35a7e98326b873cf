# The browser's client: the engine as a module, with the page beside it in the folder `site`.
add_executable(myriad_browser browser.c challenge.c)
target_link_libraries(myriad_browser PRIVATE myriad_cli myriad_client myriad_platform)
set_target_properties(myriad_browser PROPERTIES OUTPUT_NAME myriad RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/site)
target_link_options(myriad_browser PRIVATE --no-entry -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=ccall,FS,HEAPU8,HEAPF32)
