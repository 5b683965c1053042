from_apt espeak-ng espeak-ng
from_apt flite flite
from_apt pocketsphinx_continuous pocketsphinx
from_apt /usr/share/pocketsphinx/model/en-us pocketsphinx-en-us
