"""Small, fast models of the games, and the features that the networks see.

The training program compiles these very functions with Numba, so that a network meets in play
exactly what it met in training. Hence the plain style: integers, tuples, lists and loops.
"""
