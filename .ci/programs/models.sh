from_conda llama llama-server 'llama.cpp=*=cpu*'
