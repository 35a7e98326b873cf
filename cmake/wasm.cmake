# Cross-compiles to WebAssembly with SIMD and no threads: the browser's client, or without graphics the command for node.
# Only linking goes through emcc, which would take longer to start than clang takes for most files.
set(EMSCRIPTEN ON)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

execute_process(COMMAND em-config LLVM_ROOT OUTPUT_VARIABLE llvm OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND emcc --cflags -msimd128 OUTPUT_VARIABLE CMAKE_C_FLAGS_INIT OUTPUT_STRIP_TRAILING_WHITESPACE)
set(CMAKE_C_COMPILER ${llvm}/clang)
set(CMAKE_EXECUTABLE_SUFFIX_C .js)

# The stack is as deep as that of a desktop's main thread. Debian's emcc finds its JavaScript tools by NODE_PATH.
set(CMAKE_C_LINK_EXECUTABLE "env NODE_PATH=/usr/share/nodejs emcc -O2 -msimd128 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB \
-sINITIAL_MEMORY=64MB <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
