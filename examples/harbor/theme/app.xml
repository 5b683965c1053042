<?xml version="1.0" encoding="UTF-8"?>
<resources>
  <!-- Links and main buttons, and the text on those buttons -->
  <color name="primaryColor">#ffb454</color>
  <color name="primaryTextColor">#1f1400</color>
  <!-- The page, the panels on it, and the text -->
  <color name="secondaryDarkColor">#0b1622</color>
  <color name="secondaryColor">#112233</color>
  <color name="secondaryTextColor">#e3edf7</color>
</resources>
