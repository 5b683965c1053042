from_apt git git
