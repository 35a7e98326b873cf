find_package(Threads REQUIRED)

myriad_layer(os)
target_compile_definitions(myriad_os PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64)
target_link_libraries(myriad_os PUBLIC Threads::Threads)
