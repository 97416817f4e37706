"""Running one command in a child process that meets a fault and may open no connection."""

import ctypes
import os
import resource
import signal
import sys
from enum import StrEnum

from posessl.cli.main import main

NETWORK_EVENTS = ("socket.connect", "socket.getaddrinfo", "socket.sendto")
NETWORK_EXIT_STATUS = 99
LINUX_CAPABILITY_VERSION_3 = 0x20080522


class Fault(StrEnum):
    """What goes wrong. The threshold is in seconds for the first two, and is the maximum file size for the third."""

    KILL = "kill"
    INTERRUPT = "interrupt"
    DISK_FULL = "disk-full"
    READ_ONLY = "read-only"


def run_faulty_command(directory, arguments, fault, threshold, stderr_connection):
    """Run `posessl ARGUMENTS` in `directory`, with standard error going to `stderr_connection`."""
    os.chdir(directory)
    os.dup2(stderr_connection.fileno(), sys.stderr.fileno())
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.argv = ["posessl", *arguments]
    sys.addaudithook(exit_on_network_access)
    try:
        inject_fault(fault, threshold)
        main()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def inject_fault(fault, threshold):
    match fault:
        case Fault.KILL:
            # An alarm with no handler ends a process as abruptly as SIGKILL does.
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.setitimer(signal.ITIMER_REAL, threshold)
        case Fault.INTERRUPT:
            signal.signal(signal.SIGALRM, signal.default_int_handler)
            signal.setitimer(signal.ITIMER_REAL, threshold)
        case Fault.DISK_FULL:
            resource.setrlimit(resource.RLIMIT_FSIZE, (int(threshold), int(threshold)))
        case Fault.READ_ONLY if os.geteuid() == 0:
            drop_capabilities()


def drop_capabilities():
    """Give up this process's capabilities, so that file permissions apply to root too."""
    header = (ctypes.c_uint32 * 2)(LINUX_CAPABILITY_VERSION_3, 0)
    empty_capability_sets = (ctypes.c_uint32 * 6)()
    assert ctypes.CDLL(None).capset(header, empty_capability_sets) == 0


def exit_on_network_access(event, arguments):
    if event in NETWORK_EVENTS:
        print(f"The command raised the audit event {event} with {arguments}.", file=sys.stderr, flush=True)
        os._exit(NETWORK_EXIT_STATUS)
