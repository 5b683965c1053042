from_apt bwrap bubblewrap
