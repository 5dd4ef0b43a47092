"""The club player and the play-outs, on cards held as bits, for numba to compile.

It may import numpy and numba, and nothing from the rest of the Bid Whist coach.
"""
