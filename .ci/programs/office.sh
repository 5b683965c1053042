from_apt soffice libreoffice-writer-nogui libreoffice-calc-nogui
