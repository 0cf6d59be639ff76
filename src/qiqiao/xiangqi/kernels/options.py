"""How xiangqi's kernels are compiled."""

from qiqiao.jit import kernel

# They allocate nothing, so they need no reference counts, which cost both run and compile time.
lean = kernel(_nrt=False, nogil=True)
# Inlined by LLVM, which compiles much faster than Numba's own `inline="always"`.
inlined = kernel(_nrt=False, forceinline=True)
