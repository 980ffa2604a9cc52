# The game finds its files in data/ beside the executable. In a build tree those are links to the checkout,
# so an edited level or shader needs no rebuild.
set(data_dir ${CMAKE_BINARY_DIR}/data)
file(MAKE_DIRECTORY ${data_dir}/fonts)
foreach(folder assets levels shaders)
  file(CREATE_LINK ${CMAKE_SOURCE_DIR}/${folder} ${data_dir}/${folder} SYMBOLIC RESULT linked)
  # Windows lets only some users make links.
  if(NOT linked STREQUAL "0")
    file(COPY ${folder} DESTINATION ${data_dir})
  endif()
endforeach()

# The second has the alphabets that the first lacks.
foreach(font Quicksand-Bold DejaVuSans-Bold)
  find_file(XYLOS_${font} ${font}.ttf PATHS /usr/share/fonts /usr/local/share/fonts
            PATH_SUFFIXES truetype/quicksand truetype/dejavu quicksand TTF NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  configure_file(${XYLOS_${font}} ${data_dir}/fonts/${font}.ttf COPYONLY)
endforeach()
