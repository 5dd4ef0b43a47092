"""The club player and the play-outs, on cards held as bits, for numba to compile.

It may import numpy, the rules, the coach's arrays.py and compiling.py, and no more of the coach.
"""
