"""What `lnoe` exits with when it does not succeed. Scripts depend on these numbers."""

CRASHED = 1
BAD_INPUT = 2
# As a shell reports a program ended by SIGINT and by SIGPIPE.
INTERRUPTED = 130
PIPE_CLOSED = 141
