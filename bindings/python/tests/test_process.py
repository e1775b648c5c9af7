"""Threads, forks, imports and exit."""

import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

from support import CONTEXT, SELECTOR, Case

import cootrt

# A kernel that tells another thread that it runs, and returns only once that thread has answered.
HANDSHAKE = """
    import os, threading, time, numpy as np, cootrt
    flags = np.zeros(2, np.int32)
    program = cootrt.Program('''KERNEL(wait, 1, (out, i32, flags)) {
        THREADS { volatile i32 *seen = flags; seen[0] = 1; while (!seen[1]) {} seen[0] = 2; }
    }''')
    thread = threading.Thread(target=program.launch, args=("wait", 1, flags))
    thread.start()
    while not flags[0] and thread.is_alive():
        time.sleep(0.001)
"""


class Threads(Case):
    def test_python_runs_while_the_library_works(self) -> None:
        code = HANDSHAKE + "    print(flags[0]); flags[1] = 1; thread.join(); print(flags[0])"
        self.assertEqual(self.script(code), "1\n2\n")

    def test_many_threads_share_a_new_plan(self) -> None:
        plan = cootrt.SHT(21)
        q = self.coefficients(plan, 16)
        with ThreadPoolExecutor(16) as pool:
            fields = list(pool.map(lambda one: plan.synthesis(one, context=CONTEXT), q))
        self.close(fields, plan.synthesis(q))


class Processes(Case):
    def test_a_plan_goes_to_a_new_process_and_an_error_comes_back(self) -> None:
        plan = cootrt.SHT(5, "cc")
        q = self.coefficients(plan)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            self.close(pool.submit(plan.synthesis, q).result(), plan.synthesis(q), 0)
            self.assertRaises(cootrt.ShapeError, pool.submit(plan.synthesis, q[1:]).result)
        self.assertRaisesRegex(TypeError, "id", pickle.dumps, cootrt.Context("cpu"))

    def test_forked_children_compute_on_the_cpu(self) -> None:
        code = """
            import multiprocessing, numpy as np, cootrt
            plan, context = cootrt.SHT(127), cootrt.Context("cpu", threads=4)
            q = np.ones((4, plan.count))
            expected = plan.synthesis(q, context=context)
            def agrees(_):
                return bool((plan.synthesis(q, context=context) == expected).all())
            with multiprocessing.get_context("fork").Pool(2) as pool:
                print(pool.map(agrees, range(3)), agrees(0))
        """
        self.assertEqual(self.script(code), "[True, True, True] True\n")

    def test_a_fork_amid_the_calls_of_another_thread_harms_neither_side(self) -> None:
        code = """
            import os, threading, numpy as np, cootrt
            def works():
                a = cootrt.array(np.ones((200, 200)), context=cootrt.Context("cpu"))
                return (cootrt.blas.gemm(a, a).numpy() == 200).all()
            results, statuses = [works()], []
            def repeat():
                while len(statuses) < 20:
                    results.append(works())
            thread = threading.Thread(target=repeat)
            thread.start()
            for _ in range(20):
                statuses.append(os.wait()[1] if os.fork() else os._exit(not works()))
            thread.join()
            print(set(statuses), all(results))
        """
        self.assertEqual(self.script(code), "{0} True\n")

    def test_an_inherited_device_gives_an_error_and_lets_the_child_end(self) -> None:
        if CONTEXT is None:
            self.skipTest("it needs a device other than the CPU")
        code = f"""
            import os, cootrt
            plan, context = cootrt.SHT(3), cootrt.Context({SELECTOR!r})
            grid = plan.synthesis(cootrt.zeros(10, complex, context=context))
            if os.fork() == 0:
                for attempt in lambda: plan.analysis(grid), lambda: cootrt.Context({SELECTOR!r}):
                    try:
                        attempt()
                    except (cootrt.DeviceError, cootrt.NoDeviceError) as error:
                        print("forked" in str(error), end=" ")
                print(plan.synthesis([0] * 10).shape, flush=True)
                del plan, grid, context
                os._exit(0)
            print(os.wait()[1], grid.numpy().sum())
        """
        self.assertEqual(self.script(code), "True True (4, 8)\n0 0.0\n")

    def test_importing_loads_no_plugin_and_exit_with_live_objects_is_clean(self) -> None:
        code = f"""
            import sys, cootrt
            print("plugins-1" in open("/proc/self/maps").read(), "torch" in sys.modules)
            plan, context = cootrt.SHT(3), cootrt.Context({SELECTOR!r})
            cycle = [plan.synthesis(cootrt.zeros(10, complex, context=context)), plan]
            cycle.append(cycle)
        """
        self.assertEqual(self.script(code), "False False\n")
