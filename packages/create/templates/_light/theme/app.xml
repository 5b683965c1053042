<?xml version="1.0" encoding="UTF-8"?>
<resources>
  <!-- Links and main buttons, and the text on those buttons -->
  <color name="primaryColor">#8a4b00</color>
  <color name="primaryTextColor">#ffffff</color>
  <!-- The page, the panels on it, and the text -->
  <color name="secondaryDarkColor">#eef4fa</color>
  <color name="secondaryColor">#ffffff</color>
  <color name="secondaryTextColor">#0b1622</color>
</resources>
