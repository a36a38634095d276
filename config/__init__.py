import os

# Set before NumPy loads. Requests and jobs already keep the cores busy, and on matrices as small
# as ours a pool of BLAS threads spends its time waiting for one of them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
