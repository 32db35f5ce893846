#!/usr/bin/env python
from battlecards.cli import main

if __name__ == "__main__":
    main()
