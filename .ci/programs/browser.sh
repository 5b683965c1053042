from_apt chromium chromium fonts-dejavu-core
