from_apt ssh-keygen openssh-client
