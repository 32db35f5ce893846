"""What only `serve` uses: its listening socket, its workers, and limits that daphne lacks.

Nothing outside this folder reaches into daphne, Twisted or autobahn.
"""
