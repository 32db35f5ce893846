"""What only `serve` uses: its listening socket, its workers, and limits that daphne lacks.

Nothing outside this folder uses the internals of daphne, Twisted or autobahn.
"""
