from_apt zip zip
from_apt python3 python3
