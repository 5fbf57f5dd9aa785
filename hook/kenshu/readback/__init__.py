"""Reading the state back: the library, expectations, contracts and trust."""
