from_apt dbus-daemon dbus
from_apt gnome-keyring-daemon gnome-keyring
