id: __id__
name: __title__
description: Add-ons that are installed together.

plugins:
  - { id: __id__-guide, path: ./guide }
  # - { id: weather, url: https://github.com/ada/weather, ref: v1.2.0 }

# The members that --enable enables. Without this list, all of them.
# enabled: [__id__-guide]

# Settings for members. The operator's own values win.
# config:
#   weather: { units: metric }
