target_sources(footwork_core PRIVATE
  bitmap_font.cpp font_page.cpp frame_sheet.cpp sprite_file.cpp text_layout.cpp theme_files.cpp)
