"""Compiles the solver ahead of its first use."""


def warm_up() -> None:
    import shapely

    from qiqiao.tangram.solver import solve

    solve(shapely.box(0, 0, 4, 4))
