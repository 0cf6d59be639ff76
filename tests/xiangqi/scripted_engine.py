"""A tiny UCCI engine. Its argument names a fault: broken, die, explain, hang, mute or slow."""

import sys
import time

fault = sys.argv[-1]
if fault == "broken":
    sys.exit("Loading...\n" * 20_000 + "libatomic.so.1: no such file\n")
for command in sys.stdin:
    word = command.split()[0]
    if word == "quit" or (word == "uci"):
        break
    if word == "ucci" and fault != "mute":
        print("id name Scripted\nucciok", flush=True)
    elif word == "isready":
        time.sleep(1.5 if fault == "slow" else 0)
        print("readyok", flush=True)
    elif word == "go" and fault == "die":
        sys.exit(3)
    elif word == "go" and fault == "explain":
        print("info string ERROR: The network file was not loaded.", flush=True)
        sys.exit(1)
    elif word == "go" and fault == "hang":
        time.sleep(600)
    elif word == "stop" or (word == "go" and "infinite" not in command):
        print("info depth 2 score 15 pv h2e2 h9g7\nbestmove h2e2", flush=True)
