target_sources(footwork_core PRIVATE
  art_finder.cpp asset_cache.cpp bitmap_font.cpp file_guesses.cpp font_page.cpp frame_sheet.cpp sprite_file.cpp text_layout.cpp theme_files.cpp)
