"""The club player and the play-outs, on cards held as bits, for numba to compile.

It may import numpy, the rules and the coach's compiling.py, and no other part of the coach.
"""
