# Writes FILES into the C source OUTPUT, as the table that assets/embedded.h declares.
#   cmake -D OUTPUT=embedded_files.c -D "FILES=a;b" -P embed.cmake
file(WRITE "${OUTPUT}" "#include \"demo/assets/embedded.h\"\n")
set(table "")
set(number 0)
foreach(path IN LISTS FILES)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${hex}")
  file(APPEND "${OUTPUT}" "static const unsigned char file_${number}[] = {\n${bytes}0};\n")

  get_filename_component(name "${path}" NAME)
  string(APPEND table "    {\"${name}\", {file_${number}, sizeof file_${number} - 1}},\n")
  math(EXPR number "${number} + 1")
endforeach()
file(APPEND "${OUTPUT}" "const EmbeddedFile embedded_files[] = {\n${table}    {0},\n};\n")
