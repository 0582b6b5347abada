import os
import subprocess
import sys

AFTER_A_COMMAND = """
import contextlib, psutil
from relaykb.cli import main
with contextlib.suppress(SystemExit):
    main()
import numpy
print(psutil.Process().num_threads())
"""


def test_numpy_starts_no_threads_of_its_own_in_a_command():
    environment = {name: value for name, value in os.environ.items() if name != "OPENBLAS_NUM_THREADS"}
    printed = subprocess.check_output([sys.executable, "-c", AFTER_A_COMMAND, "--help"], env=environment, text=True)
    assert printed.split()[-1] == "1"
