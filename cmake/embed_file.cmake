# cmake -DFILE=in -DNAME=SYMBOL -DOUTPUT=out.c -P embed_file.cmake writes a file's bytes as a C array, and their
# count as SYMBOL_SIZE.
file(READ ${FILE} digits HEX)
string(REGEX REPLACE "(................................)" "\\1\n" digits "${digits}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${digits}")
file(WRITE ${OUTPUT} "const unsigned char ${NAME}[] = {\n${bytes}};\nconst unsigned ${NAME}_SIZE = sizeof ${NAME};\n")
