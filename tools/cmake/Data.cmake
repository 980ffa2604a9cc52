# The game finds its files in data/ beside the executable. In a build tree those are links to the checkout,
# so an edited level or shader needs no rebuild.
set(data_dir ${CMAKE_BINARY_DIR}/data)
file(MAKE_DIRECTORY ${data_dir}/fonts)
foreach(folder assets levels shaders)
  file(CREATE_LINK ${CMAKE_SOURCE_DIR}/${folder} ${data_dir}/${folder} SYMBOLIC)
endforeach()

find_file(XYLOS_FONT Quicksand-Bold.ttf PATHS /usr/share/fonts /usr/local/share/fonts
          PATH_SUFFIXES truetype/quicksand quicksand TTF REQUIRED)
configure_file(${XYLOS_FONT} ${data_dir}/fonts/Quicksand-Bold.ttf COPYONLY)
