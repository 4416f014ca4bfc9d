<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Ui</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Model of HotSpot</source>
        <translation>HotSpot 模型</translation>
    </message>
    <message>
        <source>This lesson does not make its point under this clock.</source>
        <translation>本课在这种时钟下无法说明问题。</translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation>后退一步（←）</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格）</translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation>前进一步（→）</translation>
    </message>
    <message>
        <source>Step through a pause</source>
        <translation>逐步查看停顿</translation>
    </message>
    <message>
        <source>Request GC</source>
        <translation>请求 GC</translation>
    </message>
    <message>
        <source>Position in the run</source>
        <translation>运行进度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Reset (Home)</source>
        <translation>重置（Home）</translation>
    </message>
    <message>
        <source>Size of a step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>第 %1 轮：%2</translation>
    </message>
    <message>
        <source>tick %1</source>
        <translation>节拍 %1</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>实时速度</translation>
    </message>
    <message>
        <source>1/%1 speed</source>
        <translation>1/%1 速度</translation>
    </message>
    <message>
        <source>%1 ticks/s</source>
        <translation>%1 节拍/秒</translation>
    </message>
    <message>
        <source>Running each variant in turn, with the request at every phase of its loops.</source>
        <translation>正在依次运行各个方案，并让请求落在循环的每一个位置。</translation>
    </message>
    <message>
        <source>The median wait is the same in every variant: %1.</source>
        <translation>各方案的等待时间中位数相同，都是 %1。</translation>
    </message>
    <message>
        <source>The median wait is shortest with %1, at %2, and longest with %3, at %4.</source>
        <translation>等待时间中位数最短的是 %1（%2），最长的是 %3（%4）。</translation>
    </message>
    <message>
        <source>VM</source>
        <translation>VM</translation>
    </message>
    <message>
        <source>waited %1</source>
        <translation>等待了 %1</translation>
    </message>
    <message>
        <source>still waiting after %1</source>
        <translation>%1之后仍在等待</translation>
    </message>
    <message>
        <source>One program, one request, side by side</source>
        <translation>同一程序、同一请求，并排对比</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>节拍</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>%1 since the request</source>
        <translation>自请求起的%1</translation>
    </message>
    <message>
        <source>Wait, median</source>
        <translation>等待时间，中位数</translation>
    </message>
    <message>
        <source>Wait, worst</source>
        <translation>等待时间，最长</translation>
    </message>
    <message>
        <source>Polls per 1,000 ticks of running</source>
        <translation>每运行 1000 节拍的轮询次数</translation>
    </message>
    <message>
        <source>Polls per 1,000 ticks</source>
        <translation>每千节拍轮询次数</translation>
    </message>
    <message>
        <source>OopMap bytes</source>
        <translation>OopMap 字节数</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>记分板</translation>
    </message>
    <message>
        <source>the best in each row is marked</source>
        <translation>已标出每行的最优值</translation>
    </message>
    <message>
        <source>polls are counted under the stepped clock</source>
        <translation>轮询次数在单步时钟下统计</translation>
    </message>
    <message>
        <source>Time to safepoint</source>
        <translation>到达安全点耗时</translation>
    </message>
    <message>
        <source>No collection was requested, so nobody waited.</source>
        <translation>没有人请求垃圾收集，所以无需等待。</translation>
    </message>
    <message>
        <source>share of requests that had stopped by then</source>
        <translation>到该时刻已停下的请求所占比例</translation>
    </message>
    <message>
        <source>share stopped by then</source>
        <translation>已停下的比例</translation>
    </message>
    <message>
        <source>%1 requests each, over every phase of the loop</source>
        <translation>各 %1 次请求，遍及循环的每个位置</translation>
    </message>
    <message>
        <source>at least %1 requests each, at random phases of the loop</source>
        <translation>各至少 %1 次请求，随机落在循环各处</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Scenarios (*.json *.jsonc);;All files (*)</source>
        <translation>场景 (*.json *.jsonc);;所有文件 (*)</translation>
    </message>
    <message>
        <source>traps planted</source>
        <translation>布下陷阱</translation>
    </message>
    <message>
        <source>traps</source>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停下</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>落空</translation>
    </message>
    <message>
        <source>signal sent</source>
        <translation>发出信号</translation>
    </message>
    <message>
        <source>poll</source>
        <translation>轮询</translation>
    </message>
    <message>
        <source>map</source>
        <translation>OopMap</translation>
    </message>
    <message>
        <source>no poll</source>
        <translation>无轮询</translation>
    </message>
    <message>
        <source>no site</source>
        <translation>无安全点</translation>
    </message>
    <message>
        <source>trap site</source>
        <translation>安全点</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>last seen</source>
        <translation>上次所见</translation>
    </message>
    <message>
        <source>This thread has ended.</source>
        <translation>该线程已结束。</translation>
    </message>
    <message>
        <source>Its place is known once it stops or blocks.</source>
        <translation>线程停下或阻塞后才能知道它的位置。</translation>
    </message>
    <message>
        <source>No OopMap here, so this frame cannot be scanned. Next, at line %1:</source>
        <translation>此处没有 OopMap，无法扫描该栈帧。下一个在第 %1 行：</translation>
    </message>
    <message>
        <source>No OopMap here. The next is at line %1:</source>
        <translation>此处没有 OopMap。下一个在第 %1 行：</translation>
    </message>
    <message>
        <source>No OopMap here.</source>
        <translation>此处没有 OopMap。</translation>
    </message>
    <message>
        <source>(this frame holds no reference)</source>
        <translation>（该栈帧不含引用）</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>reachable: %1</source>
        <translation>可达：%1</translation>
    </message>
    <message>
        <source>garbage: %1</source>
        <translation>垃圾：%1</translation>
    </message>
    <message>
        <source>objects: %1</source>
        <translation>对象：%1</translation>
    </message>
    <message>
        <source>forwarding pointer</source>
        <translation>转发指针</translation>
    </message>
    <message>
        <source>a thread&apos;s TLAB, with its new objects</source>
        <translation>线程的 TLAB 及其中的新对象</translation>
    </message>
    <message>
        <source>rest of a TLAB</source>
        <translation>TLAB 的剩余部分</translation>
    </message>
    <message>
        <source>dirty card</source>
        <translation>脏卡</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Statics</source>
        <translation>静态变量</translation>
    </message>
    <message>
        <source>Monitors</source>
        <translation>监视器</translation>
    </message>
    <message>
        <source>%1 · not yet known</source>
        <translation>%1 · 尚不可知</translation>
    </message>
    <message>
        <source>%1 · frame</source>
        <translation>%1 · 栈帧</translation>
    </message>
    <message>
        <source>handle %1</source>
        <translation>句柄 %1</translation>
    </message>
    <message>
        <source>monitor %1</source>
        <translation>监视器 %1</translation>
    </message>
    <message>
        <source>%1 more roots</source>
        <translation>另有 %1 个根</translation>
    </message>
    <message>
        <source>Roots and objects</source>
        <translation>根与对象</translation>
    </message>
    <message>
        <source>some roots were not recorded</source>
        <translation>部分根未被记录</translation>
    </message>
    <message>
        <source>as pause %1 left them</source>
        <translation>第 %1 次停顿结束时的状态</translation>
    </message>
    <message>
        <source>a live thread&apos;s roots are known only at a pause</source>
        <translation>实时线程的根只有在停顿时才能得知</translation>
    </message>
    <message>
        <source>the heap is too large to show its objects</source>
        <translation>堆太大，不显示对象</translation>
    </message>
    <message>
        <source>%1 more reachable</source>
        <translation>另有 %1 个可达对象</translation>
    </message>
    <message>
        <source>%1 more garbage</source>
        <translation>另有 %1 个垃圾对象</translation>
    </message>
    <message>
        <source>No root refers to anything yet.</source>
        <translation>还没有任何根引用对象。</translation>
    </message>
    <message>
        <source>No pause yet. When one is requested, this shows how long each thread takes to become safe.</source>
        <translation>尚未发生停顿。请求停顿后，这里会显示每个线程多久才进入安全状态。</translation>
    </message>
    <message>
        <source>pause %1</source>
        <translation>第 %1 次停顿</translation>
    </message>
    <message>
        <source>0, already safe</source>
        <translation>0，本已安全</translation>
    </message>
    <message>
        <source>at safepoint</source>
        <translation>在安全点</translation>
    </message>
    <message>
        <source>reaching</source>
        <translation>到达途中</translation>
    </message>
    <message>
        <source>Recent pauses</source>
        <translation>最近的停顿</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>zoomed in</source>
        <translation>已放大</translation>
    </message>
    <message>
        <source>The threads are running. No collection has been requested.</source>
        <translation>线程正在运行，还没有人请求垃圾收集。</translation>
    </message>
    <message>
        <source>Pause %1 waited %2 for %3.</source>
        <translation>第 %1 次停顿等待 %3 用了 %2。</translation>
    </message>
    <message>
        <source>Pause %1 found every thread already safe.</source>
        <translation>第 %1 次停顿时，所有线程本已安全。</translation>
    </message>
    <message>
        <source>a monitor</source>
        <translation>一个监视器</translation>
    </message>
    <message>
        <source>After %1, the VM thread is still waiting for %2 of %3 threads.</source>
        <translation>已过 %1，VM 线程仍在等待 %3 个线程中的 %2 个。</translation>
    </message>
    <message>
        <source>%1 finds its flag set at the poll on line %2, and stops itself.</source>
        <translation>%1 在第 %2 行轮询时发现标志已置位，于是主动挂起。</translation>
    </message>
    <message>
        <source>%1&apos;s poll on line %2 reads the protected page. The fault handler stops it.</source>
        <translation>%1 在第 %2 行轮询时读到了受保护的页，异常处理程序将它挂起。</translation>
    </message>
    <message>
        <source>The signal finds %1 on line %2, where there is an OopMap, so it is kept there.</source>
        <translation>信号到达时 %1 位于第 %2 行，这里有 OopMap，于是它就地挂起。</translation>
    </message>
    <message>
        <source>%1 runs into the trap on line %2, and stops.</source>
        <translation>%1 撞上第 %2 行的陷阱，停了下来。</translation>
    </message>
    <message>
        <source>The interpreter stops %1 on line %2.</source>
        <translation>解释器让 %1 停在第 %2 行。</translation>
    </message>
    <message>
        <source>%1 calls into the VM on line %2, and is stopped there.</source>
        <translation>%1 在第 %2 行调用虚拟机，并在那里停下。</translation>
    </message>
    <message>
        <source>%1 enters native code: a safe region. The VM will not wait for it.</source>
        <translation>%1 进入本地代码，即安全区域。虚拟机不必等它。</translation>
    </message>
    <message>
        <source>%1 ends. Its frames are no longer roots.</source>
        <translation>%1 结束了，它的栈帧不再是根。</translation>
    </message>
    <message>
        <source>%1 hands a request to the VM thread, and blocks until the collection is over.</source>
        <translation>%1 把请求交给 VM 线程，然后阻塞到收集结束。</translation>
    </message>
    <message>
        <source>%1 blocks. It touches no object meanwhile, so it counts as safe.</source>
        <translation>%1 阻塞了。这期间它不访问任何对象，所以是安全的。</translation>
    </message>
    <message>
        <source>You asked for a collection.</source>
        <translation>你请求了一次垃圾收集。</translation>
    </message>
    <message>
        <source>%1 asked for a collection.</source>
        <translation>%1 请求了一次垃圾收集。</translation>
    </message>
    <message>
        <source>%1 found no room for a new object.</source>
        <translation>%1 没有空间分配新对象了。</translation>
    </message>
    <message>
        <source>The VM thread sets every thread&apos;s flag, and waits.</source>
        <translation>VM 线程置位每个线程的标志，然后等待。</translation>
    </message>
    <message>
        <source>The VM thread arms the polling page, and waits.</source>
        <translation>VM 线程让轮询页不可读，然后等待。</translation>
    </message>
    <message>
        <source>The VM thread will interrupt each thread that is running compiled code.</source>
        <translation>VM 线程将中断每个正在运行编译代码的线程。</translation>
    </message>
    <message>
        <source>The VM thread sends %1 a signal.</source>
        <translation>VM 线程向 %1 发出信号。</translation>
    </message>
    <message>
        <source>A miss: the signal finds %1 in the VM&apos;s own code, so it is let go.</source>
        <translation>落空：信号到达时 %1 正在虚拟机自己的代码里，只好让它继续运行。</translation>
    </message>
    <message>
        <source>A miss: the signal finds %1 on line %2, between safepoints, so it is let go.</source>
        <translation>落空：信号到达时 %1 位于第 %2 行，不在安全点上，只好让它继续运行。</translation>
    </message>
    <message>
        <source>A miss: the signal finds %1 halfway through an unsafe sequence on line %2, so it is let go.</source>
        <translation>落空：信号到达时 %1 正处在第 %2 行一段不安全的指令序列中间，只好让它继续运行。</translation>
    </message>
    <message>
        <source>Misses so far: %1. The VM thread gives up on luck, and plants a trap on every safepoint.</source>
        <translation>已落空 %1 次。VM 线程不再碰运气，在每个安全点布下陷阱。</translation>
    </message>
    <message>
        <source>Root enumeration: the collector reads the statics, each frame&apos;s OopMap, and the native handles.</source>
        <translation>根节点枚举：收集器读取静态变量、每个栈帧的 OopMap 以及本地句柄。</translation>
    </message>
    <message>
        <source>Next, the dirty cards: the only places where an old object can point at a young one.</source>
        <translation>接着扫描脏卡：老年代对象只可能在这些地方引用新生代对象。</translation>
    </message>
    <message>
        <source>The collector scans the copies, and copies whatever they point at in turn.</source>
        <translation>收集器扫描复制出的对象，再复制它们所引用的对象。</translation>
    </message>
    <message>
        <source>Marking: the collector follows references from the roots to everything that they reach.</source>
        <translation>标记：收集器从根出发，沿着引用找到所有可达对象。</translation>
    </message>
    <message>
        <source>Each marked object is given its new address. Nothing moves yet.</source>
        <translation>为每个已标记的对象计算新地址，暂不移动。</translation>
    </message>
    <message>
        <source>Every root and field is rewritten to the new addresses.</source>
        <translation>把每个根和字段改写为新地址。</translation>
    </message>
    <message>
        <source>The objects slide together, leaving the free memory in one piece.</source>
        <translation>对象向一端滑动，空闲内存连成一片。</translation>
    </message>
    <message>
        <source>This card is dirty, so the old objects on it are searched for references to young ones.</source>
        <translation>这是一张脏卡，所以要在其中的老年代对象里查找指向新生代的引用。</translation>
    </message>
    <message>
        <source>%1 slides to address %2.</source>
        <translation>%1 滑动到地址 %2。</translation>
    </message>
    <message>
        <source>%1 survives: it is copied to to-space, and its age is now %2.</source>
        <translation>%1 存活：它被复制到 To 区，年龄变为 %2。</translation>
    </message>
    <message>
        <source>Whatever was not marked is garbage. Objects freed: %1.</source>
        <translation>未被标记的都是垃圾。共回收 %1 个对象。</translation>
    </message>
    <message>
        <source>Only garbage is left in eden, so it is emptied without a look.</source>
        <translation>Eden 区只剩垃圾，不必查看就可以整个清空。</translation>
    </message>
    <message>
        <source>From-space is emptied too, and the two survivor spaces swap roles.</source>
        <translation>From 区也被清空，两个 Survivor 区互换角色。</translation>
    </message>
    <message>
        <source>The threads resume. The pause took %1, of which %2 went on reaching the safepoint.</source>
        <translation>线程恢复运行。这次停顿共 %1，其中 %2花在到达安全点上。</translation>
    </message>
    <message>
        <source>%1 allocates %2 in the old generation, since eden has no room for it.</source>
        <translation>Eden 区放不下，%1 直接在老年代分配了 %2。</translation>
    </message>
    <message>
        <source>%1 allocates %2 in eden.</source>
        <translation>%1 在 Eden 区分配了 %2。</translation>
    </message>
    <message>
        <source>%1 stores %2 into %3.</source>
        <translation>%1 把 %2 存入 %3。</translation>
    </message>
    <message>
        <source>%1 prints: %2</source>
        <translation>%1 输出：%2</translation>
    </message>
    <message>
        <source>%1 throws %2 on line %3 of %4, which ends the run.</source>
        <translation>%1 在 %4 的第 %3 行抛出 %2，运行就此结束。</translation>
    </message>
    <message>
        <source>The verifier has found the heap damaged, which ends the run.</source>
        <translation>校验器发现堆已损坏，运行就此结束。</translation>
    </message>
    <message>
        <source>The run is over after %1. Pauses: %2.</source>
        <translation>运行结束，历时 %1，共停顿 %2 次。</translation>
    </message>
    <message>
        <source>asleep: safe</source>
        <translation>休眠：安全</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>waiting for a monitor: safe</source>
        <translation>等待监视器：安全</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>waiting for the collection</source>
        <translation>等待收集完成</translation>
    </message>
    <message>
        <source>blocked: safe</source>
        <translation>阻塞：安全</translation>
    </message>
    <message>
        <source>stopped: saw the flag</source>
        <translation>已停下：看到了标志</translation>
    </message>
    <message>
        <source>stopped: poll page trapped</source>
        <translation>已停下：轮询页触发异常</translation>
    </message>
    <message>
        <source>stopped by a signal</source>
        <translation>被信号停下</translation>
    </message>
    <message>
        <source>stopped by a trap</source>
        <translation>被陷阱停下</translation>
    </message>
    <message>
        <source>stopped in a VM call</source>
        <translation>在虚拟机调用中停下</translation>
    </message>
    <message>
        <source>held on return</source>
        <translation>返回时被拦住</translation>
    </message>
    <message>
        <source>stopped at safepoint</source>
        <translation>停在安全点</translation>
    </message>
    <message>
        <source>1 tick</source>
        <translation>1 个节拍</translation>
    </message>
    <message>
        <source>%1 ticks</source>
        <translation>%1 个节拍</translation>
    </message>
    <message>
        <source>VM thread</source>
        <translation>VM 线程</translation>
    </message>
    <message>
        <source>interpreted</source>
        <translation>解释执行</translation>
    </message>
    <message>
        <source>compiled by %1</source>
        <translation>%1 编译执行</translation>
    </message>
    <message>
        <source>Voluntary: flag</source>
        <translation>主动式中断：标志</translation>
    </message>
    <message>
        <source>Voluntary: page</source>
        <translation>主动式中断：轮询页</translation>
    </message>
    <message>
        <source>Preemptive: retry</source>
        <translation>抢先式中断：重试</translation>
    </message>
    <message>
        <source>Preemptive: anywhere</source>
        <translation>抢先式中断：任意处</translation>
    </message>
    <message>
        <source>each poll tests a flag</source>
        <translation>每次轮询检查一个标志</translation>
    </message>
    <message>
        <source>each poll reads a page</source>
        <translation>每次轮询读取一个内存页</translation>
    </message>
    <message>
        <source>interrupt, look, try again</source>
        <translation>中断、查看、再试一次</translation>
    </message>
    <message>
        <source>a map for every instruction</source>
        <translation>每条指令都有 OopMap</translation>
    </message>
    <message>
        <source>Eden</source>
        <translation>Eden 区</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>老年代</translation>
    </message>
    <message>
        <source>From</source>
        <translation>From 区</translation>
    </message>
    <message>
        <source>To</source>
        <translation>To 区</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>槽 %1</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>一个对象</translation>
    </message>
    <message>
        <source>still running: counted loop, no safepoint</source>
        <translation>仍在运行：可数循环，没有安全点</translation>
    </message>
    <message>
        <source>still running</source>
        <translation>仍在运行</translation>
    </message>
    <message>
        <source>in native code: safe, keeps running</source>
        <translation>本地代码：安全区域，继续运行</translation>
    </message>
    <message>
        <source>native: safe</source>
        <translation>本地代码：安全</translation>
    </message>
    <message>
        <source>native</source>
        <translation>本地</translation>
    </message>
    <message>
        <source>held</source>
        <translation>被拦住</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>gap: events were lost</source>
        <translation>缺口：事件已丢失</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>waiting for the threads</source>
        <translation>等待各线程</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>collecting</source>
        <translation>正在收集</translation>
    </message>
    <message>
        <source>GC</source>
        <translation>GC</translation>
    </message>
    <message>
        <source>Found a root: %1 refers to %2.</source>
        <translation>找到一个根：%1 引用着 %2。</translation>
    </message>
    <message>
        <source>The collector rewrites %1 to the object&apos;s new address, %2.</source>
        <translation>收集器把 %1 改写为对象的新地址 %2。</translation>
    </message>
    <message>
        <source>No collection was made in %1, so only the cost of being ready for one differs.</source>
        <translation>%1之内没有发生垃圾收集，所以各方案只有平时的开销不同。</translation>
    </message>
    <message>
        <source>The OopMap at line %1:</source>
        <translation>第 %1 行的 OopMap：</translation>
    </message>
    <message>
        <source>Deadlock: nothing can wake the threads that are left.</source>
        <translation>死锁：剩下的线程再也不会被唤醒。</translation>
    </message>
    <message>
        <source>waited %1 for %2, which is not shown</source>
        <translation>等待 %2（未显示）用了 %1</translation>
    </message>
    <message>
        <source>Strip-mine the loop</source>
        <translation>循环分段</translation>
    </message>
    <message>
        <source>Add a poll</source>
        <translation>添加轮询</translation>
    </message>
    <message>
        <source>Poll at throws</source>
        <translation>在抛出处轮询</translation>
    </message>
    <message>
        <source>Poll more often</source>
        <translation>更频繁地轮询</translation>
    </message>
    <message>
        <source>Stop the interpreter anywhere</source>
        <translation>让解释器随处可停</translation>
    </message>
    <message>
        <source>Preempt anywhere</source>
        <translation>在任意处抢先中断</translation>
    </message>
    <message>
        <source>Plant traps at once</source>
        <translation>立即布下陷阱</translation>
    </message>
    <message>
        <source>Poll instead</source>
        <translation>改用轮询</translation>
    </message>
    <message>
        <source>Do it in pieces</source>
        <translation>分块进行</translation>
    </message>
    <message>
        <source>Lock the heap in memory</source>
        <translation>把堆锁定在内存中</translation>
    </message>
    <message>
        <source>Give it its own core</source>
        <translation>让它独占一个核心</translation>
    </message>
    <message>
        <source>Pause %1 waited %2 for %3 in %4(), line %5: %6.</source>
        <translation>第 %1 次停顿等待 %3 用了 %2，它位于 %4() 第 %5 行：%6。</translation>
    </message>
    <message>
        <source>Runs the program again with this cure</source>
        <translation>采用这个对策重新运行程序</translation>
    </message>
    <message>
        <source>%1: pause %2 now waits %3. It was %4.</source>
        <translation>%1：第 %2 次停顿现在等待 %3，原来是 %4。</translation>
    </message>
    <message>
        <source>%1: this run has no pause %2. It had waited %3.</source>
        <translation>%1：本次运行没有第 %2 次停顿。它原来等待了 %3。</translation>
    </message>
    <message>
        <source>%1: on the way to pause %2, which waited %3 before.</source>
        <translation>%1：正在运行到第 %2 次停顿，它原来等待了 %3。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Compare the modes or variants</source>
        <translation>对比各模式或方案</translation>
    </message>
    <message>
        <source>Sweep the spacing of polls</source>
        <translation>扫描轮询间距</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>间距扫描</translation>
    </message>
    <message>
        <source>There are %1 threads and %2 cores, so a wait can include waiting for a core.</source>
        <translation>线程有 %1 个，核心只有 %2 个，所以等待时间可能包含等待核心的时间。</translation>
    </message>
    <message>
        <source>No thread runs compiled code, and the interpreter stops in the same way in every mode.</source>
        <translation>没有线程运行编译代码，而解释器在各种模式下停下的方式都相同。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 与 %2</translation>
    </message>
    <message>
        <source>These waits differ by less than the noise: %1.</source>
        <translation>这些等待时间的差异小于噪声：%1。</translation>
    </message>
    <message>
        <source>The slowdown is within the noise for: %1.</source>
        <translation>这些方案的减速在噪声范围内：%1。</translation>
    </message>
    <message>
        <source>The median waits run from %1 to %2, which is within the noise.</source>
        <translation>等待时间中位数从 %1 到 %2，差异在噪声范围内。</translation>
    </message>
    <message>
        <source>More polls bring the median wait down from %1 to %2. The price is %3 polls per 1,000 ticks instead of %4, and %5 of tables instead of %6.</source>
        <translation>增加轮询使等待时间中位数从 %1 降到 %2。代价是每千节拍的轮询从 %4 次增至 %3 次，表的大小从 %6 变为 %5。</translation>
    </message>
    <message>
        <source>requested</source>
        <translation>发出请求</translation>
    </message>
    <message>
        <source>    in each repeat</source>
        <translation>    各次重复的范围</translation>
    </message>
    <message>
        <source>Wait, 99th percentile</source>
        <translation>等待时间，第 99 百分位</translation>
    </message>
    <message>
        <source>Wait, 99%</source>
        <translation>等待，99%</translation>
    </message>
    <message>
        <source>Threads held, per pause</source>
        <translation>每次停顿拦住线程的总时长</translation>
    </message>
    <message>
        <source>Held per pause</source>
        <translation>每次停顿拦住时长</translation>
    </message>
    <message>
        <source>A tight loop, against no polls</source>
        <translation>紧凑循环耗时，相对于无轮询</translation>
    </message>
    <message>
        <source>A tight loop</source>
        <translation>紧凑循环</translation>
    </message>
    <message>
        <source>Signals, retries per request</source>
        <translation>每次请求的信号数、重试数</translation>
    </message>
    <message>
        <source>Signals, retries</source>
        <translation>信号、重试</translation>
    </message>
    <message>
        <source>worst wait</source>
        <translation>最长等待</translation>
    </message>
    <message>
        <source>median wait</source>
        <translation>等待中位数</translation>
    </message>
    <message>
        <source>debug info</source>
        <translation>调试信息</translation>
    </message>
    <message>
        <source>debug info as deltas</source>
        <translation>调试信息（差分）</translation>
    </message>
    <message>
        <source>OopMaps</source>
        <translation>OopMap</translation>
    </message>
    <message>
        <source>OopMaps as deltas</source>
        <translation>OopMap（差分）</translation>
    </message>
    <message>
        <source>The wait against polls executed</source>
        <translation>等待时间与轮询次数</translation>
    </message>
    <message>
        <source>The median wait against table size</source>
        <translation>等待时间中位数与表的大小</translation>
    </message>
    <message>
        <source>each point: a poll every so many instructions</source>
        <translation>每个点：每隔这么多条指令轮询一次</translation>
    </message>
    <message>
        <source>points: instructions per poll</source>
        <translation>点：每次轮询间隔的指令数</translation>
    </message>
    <message>
        <source>wait, in ticks</source>
        <translation>等待时间（节拍）</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>等待时间</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>deoptimized</source>
        <translation>已逆优化</translation>
    </message>
    <message>
        <source>on-stack replacement</source>
        <translation>栈上替换</translation>
    </message>
    <message>
        <source>unsafe</source>
        <translation>不安全</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>the VM&apos;s own</source>
        <translation>虚拟机内部线程</translation>
    </message>
    <message>
        <source>This system does not allow generated code.</source>
        <translation>本系统不允许运行生成的代码。</translation>
    </message>
    <message>
        <source>This method is interpreted, so it has no machine code.</source>
        <translation>该方法是解释执行的，没有机器码。</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>add poll</source>
        <translation>添加轮询</translation>
    </message>
    <message>
        <source>× %1 missed</source>
        <translation>× 落空 %1 次</translation>
    </message>
    <message>
        <source>kept for debug info</source>
        <translation>为调试信息保留</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>dead: removed</source>
        <translation>死代码：已删除</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>死代码</translation>
    </message>
    <message>
        <source>Debug info:</source>
        <translation>调试信息：</translation>
    </message>
    <message>
        <source>(no variable is needed)</source>
        <translation>（不需要任何变量）</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>slow path of line %1</source>
        <translation>第 %1 行的慢速路径</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>running</source>
        <translation>执行中</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>put off</source>
        <translation>已推迟</translation>
    </message>
    <message>
        <source>a timer</source>
        <translation>定时器</translation>
    </message>
    <message>
        <source>you</source>
        <translation>你</translation>
    </message>
    <message>
        <source>A handshake with %1</source>
        <translation>与 %1 的线程握手</translation>
    </message>
    <message>
        <source>A global safepoint</source>
        <translation>全局安全点</translation>
    </message>
    <message>
        <source>Threads were held for %1 in all</source>
        <translation>各线程共被拦住 %1</translation>
    </message>
    <message>
        <source>Waiting, for %1 so far</source>
        <translation>正在等待，已过 %1</translation>
    </message>
    <message>
        <source>Put off: a thread is in a critical region</source>
        <translation>已推迟：有线程在临界区中</translation>
    </message>
    <message>
        <source>Idle monitors deflated: %1</source>
        <translation>已收缩的空闲监视器：%1</translation>
    </message>
    <message>
        <source>Compiled frames marked: %1</source>
        <translation>已标记的编译栈帧：%1</translation>
    </message>
    <message>
        <source>at %1(), line %2</source>
        <translation>位于 %1() 第 %2 行</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>VM 操作</translation>
    </message>
    <message>
        <source>Nothing has been asked of the VM thread yet.</source>
        <translation>VM 线程还没有收到任何请求。</translation>
    </message>
    <message>
        <source>Requests, in order</source>
        <translation>请求（按顺序）</translation>
    </message>
    <message>
        <source>in the queue: %1</source>
        <translation>排队中：%1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>%1, by handshake</source>
        <translation>%1，通过线程握手</translation>
    </message>
    <message>
        <source>thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>纪元</translation>
    </message>
    <message>
        <source>age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏向</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>对象头</translation>
    </message>
    <message>
        <source>revoked</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Pause %1: %2</source>
        <translation>第 %1 次停顿：%2</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>性能分析</translation>
    </message>
    <message>
        <source>Run again with the profiler on</source>
        <translation>开启性能分析器并重新运行</translation>
    </message>
    <message>
        <source>No sample yet.</source>
        <translation>还没有样本。</translation>
    </message>
    <message>
        <source>samples: %1</source>
        <translation>样本：%1</translation>
    </message>
    <message>
        <source>Sampled at safepoints</source>
        <translation>在安全点采样</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>实际耗时</translation>
    </message>
    <message>
        <source>JNI global handles</source>
        <translation>JNI 全局句柄</translation>
    </message>
    <message>
        <source>JNI weak handles</source>
        <translation>JNI 弱句柄</translation>
    </message>
    <message>
        <source>%1 · local handles</source>
        <translation>%1 · 局部句柄</translation>
    </message>
    <message>
        <source>Raw addresses: in no map</source>
        <translation>原始地址：不在 OopMap 中</translation>
    </message>
    <message>
        <source>pause %1, a handshake</source>
        <translation>第 %1 次停顿，线程握手</translation>
    </message>
    <message>
        <source>%1, in ticks</source>
        <translation>%1，以节拍计</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>marked: %1&apos;s last move</source>
        <translation>已标出：%1 最近的状态转换</translation>
    </message>
    <message>
        <source>not running, and so safe: %1</source>
        <translation>未运行，因而安全：%1</translation>
    </message>
    <message>
        <source>Unsafe: the VM thread waits for these</source>
        <translation>不安全：VM 线程要等它们</translation>
    </message>
    <message>
        <source>Unsafe</source>
        <translation>不安全</translation>
    </message>
    <message>
        <source>Safe: it is these that wait, if they try to leave</source>
        <translation>安全：想离开时，要等的是它们</translation>
    </message>
    <message>
        <source>Safe: held on leaving</source>
        <translation>安全：离开时被拦住</translation>
    </message>
    <message>
        <source>In Java</source>
        <translation>Java 代码中</translation>
    </message>
    <message>
        <source>In the VM</source>
        <translation>虚拟机中</translation>
    </message>
    <message>
        <source>store, fence, poll</source>
        <translation>写入、屏障、轮询</translation>
    </message>
    <message>
        <source>fence, poll</source>
        <translation>屏障、轮询</translation>
    </message>
    <message>
        <source>In native code</source>
        <translation>本地代码中</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停下</translation>
    </message>
    <message>
        <source>poll is armed</source>
        <translation>轮询已置位</translation>
    </message>
    <message>
        <source>just a store</source>
        <translation>只需写入</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 so far</source>
        <translation>%1：已过 %2</translation>
    </message>
    <message>
        <source>time to handshake</source>
        <translation>线程握手耗时</translation>
    </message>
    <message>
        <source>time to safepoint</source>
        <translation>到达安全点耗时</translation>
    </message>
    <message>
        <source>Compile time</source>
        <translation>编译耗时</translation>
    </message>
    <message>
        <source>x86-64 instructions</source>
        <translation>x86-64 指令</translation>
    </message>
    <message>
        <source>Polls</source>
        <translation>轮询</translation>
    </message>
    <message>
        <source>Dead: removed, kept</source>
        <translation>死代码：删除、保留</translation>
    </message>
    <message>
        <source>Debug info bytes</source>
        <translation>调试信息字节数</translation>
    </message>
    <message>
        <source>%1() is hot: %2</source>
        <translation>%1() 成为热点：%2</translation>
    </message>
    <message>
        <source>on stack</source>
        <translation>栈上替换</translation>
    </message>
    <message>
        <source>%1: %2 → %3, %4</source>
        <translation>%1：%2 → %3，%4</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>%1 in each tier</source>
        <translation>各层级的 %1</translation>
    </message>
    <message>
        <source>C2, no debug info</source>
        <translation>C2，无调试信息</translation>
    </message>
    <message>
        <source>C2, debug info</source>
        <translation>C2，有调试信息</translation>
    </message>
    <message>
        <source>Latest changes</source>
        <translation>最近的变化</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>根</translation>
    </message>
    <message>
        <source>the VM thread</source>
        <translation>VM 线程</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>所有线程</translation>
    </message>
    <message>
        <source>After %1, %2 is still waiting for %3 to reach a safepoint.</source>
        <translation>已过 %1，%2仍在等待 %3 到达安全点。</translation>
    </message>
    <message>
        <source>After %1, %2 is still waiting for %3, on line %4: %5.</source>
        <translation>已过 %1，%2仍在等待位于第 %4 行的 %3：%5。</translation>
    </message>
    <message>
        <source>Its collection was put off.</source>
        <translation>它的垃圾收集被推迟了。</translation>
    </message>
    <message>
        <source>The %1 then took %2.</source>
        <translation>随后的%1用了 %2。</translation>
    </message>
    <message>
        <source>%1 puts a request in the VM thread&apos;s queue: %2.</source>
        <translation>%1 把一个请求放入 VM 线程的队列：%2。</translation>
    </message>
    <message>
        <source>Your request is dropped: there has been a collection since you made it.</source>
        <translation>你的请求被丢弃：在你提出之后已经发生过一次垃圾收集。</translation>
    </message>
    <message>
        <source>%1&apos;s request is dropped: there has been a collection since it was made.</source>
        <translation>%1 的请求被丢弃：在它提出之后已经发生过一次垃圾收集。</translation>
    </message>
    <message>
        <source>Every thread is safe, but one is in a critical region. The collection is put off, and this pause is wasted.</source>
        <translation>所有线程都已安全，但有一个在临界区中。垃圾收集被推迟，这次停顿白费了。</translation>
    </message>
    <message>
        <source>A thread is in a critical region, so the collection waits for it. Nobody is stopped meanwhile.</source>
        <translation>有线程在临界区中，所以垃圾收集要等它。这期间没有线程被停下。</translation>
    </message>
    <message>
        <source>%1 is safe after %2. The other threads never stopped.</source>
        <translation>%1 在 %2 后进入安全状态。其他线程始终没有停下。</translation>
    </message>
    <message>
        <source>Every thread was safe already.</source>
        <translation>所有线程本已安全。</translation>
    </message>
    <message>
        <source>Every thread is safe after %1; %2 was the last.</source>
        <translation>所有线程在 %1 后都已安全，最后一个是 %2。</translation>
    </message>
    <message>
        <source>The VM thread can begin: %1.</source>
        <translation>VM 线程可以开始了：%1。</translation>
    </message>
    <message>
        <source>The profiler finds %1 in %2, on line %3.</source>
        <translation>性能分析器发现 %1 位于 %2 的第 %3 行。</translation>
    </message>
    <message>
        <source>The dump lists a frame of %1: %2, on line %3.</source>
        <translation>转储列出 %1 的一个栈帧：%2 的第 %3 行。</translation>
    </message>
    <message>
        <source>Compiled frames marked: %1. Each is rebuilt when its thread comes back to it.</source>
        <translation>已标记 %1 个编译栈帧。线程回到其中某个栈帧时，才会重建它。</translation>
    </message>
    <message>
        <source>With every thread stopped, none can be about to use an idle monitor. Deflated: %1.</source>
        <translation>所有线程都已停下，不会有谁正要使用空闲的监视器。共收缩 %1 个。</translation>
    </message>
    <message>
        <source>The handshake is over after %1, and %2 may go on.</source>
        <translation>线程握手结束，历时 %1，%2 可以继续运行了。</translation>
    </message>
    <message>
        <source>The VM exits. That took %1, of which %2 went on reaching the safepoint.</source>
        <translation>虚拟机退出。这用了 %1，其中 %2 花在到达安全点上。</translation>
    </message>
    <message>
        <source>A timer has run out: %1.</source>
        <translation>定时器到期：%1。</translation>
    </message>
    <message>
        <source>%1 was the last out of a critical region, and asks for the collection that was put off.</source>
        <translation>%1 最后一个离开临界区，于是请求被推迟的那次垃圾收集。</translation>
    </message>
    <message>
        <source>%1 wants a lock that is biased to another thread.</source>
        <translation>%1 想要的锁已偏向另一个线程。</translation>
    </message>
    <message>
        <source>%1 asked for this: %2.</source>
        <translation>%1 请求了：%2。</translation>
    </message>
    <message>
        <source>A handshake: only %1 has to stop.</source>
        <translation>这是线程握手：只有 %1 需要停下。</translation>
    </message>
    <message>
        <source>still unsafe: %1</source>
        <translation>仍不安全：%1</translation>
    </message>
    <message>
        <source>still running: a loop with no safepoint</source>
        <translation>仍在运行：循环中没有安全点</translation>
    </message>
    <message>
        <source>monitor</source>
        <translation>监视器</translation>
    </message>
    <message>
        <source>waiting to be notified: safe</source>
        <translation>等待通知：安全</translation>
    </message>
    <message>
        <source>joining a thread: safe</source>
        <translation>等待线程结束：安全</translation>
    </message>
    <message>
        <source>waiting for the VM thread</source>
        <translation>等待 VM 线程</translation>
    </message>
    <message>
        <source>waiting for a critical region</source>
        <translation>等待临界区结束</translation>
    </message>
    <message>
        <source>critical region: safe, but nothing may move</source>
        <translation>临界区：安全，但对象不能移动</translation>
    </message>
    <message>
        <source>critical region</source>
        <translation>临界区</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>临界区</translation>
    </message>
    <message>
        <source>off the heap: never stopped</source>
        <translation>不访问堆：从不停下</translation>
    </message>
    <message>
        <source>off the heap</source>
        <translation>不访问堆</translation>
    </message>
    <message>
        <source>in the VM</source>
        <translation>虚拟机中</translation>
    </message>
    <message>
        <source>on the heap, until it yields</source>
        <translation>访问堆，直到让出</translation>
    </message>
    <message>
        <source>on the heap</source>
        <translation>访问堆</translation>
    </message>
    <message>
        <source>copying an array</source>
        <translation>正在复制数组</translation>
    </message>
    <message>
        <source>copying</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>zeroing an array</source>
        <translation>正在清零数组</translation>
    </message>
    <message>
        <source>zeroing</source>
        <translation>清零</translation>
    </message>
    <message>
        <source>page fault</source>
        <translation>缺页</translation>
    </message>
    <message>
        <source>descheduled</source>
        <translation>被调度出去</translation>
    </message>
    <message>
        <source>stopped: yielded</source>
        <translation>已停下：主动让出</translation>
    </message>
    <message>
        <source>held at a handle</source>
        <translation>使用句柄时被拦住</translation>
    </message>
    <message>
        <source>handshake: waiting for one thread</source>
        <translation>线程握手：等待一个线程</translation>
    </message>
    <message>
        <source>handshake</source>
        <translation>线程握手</translation>
    </message>
    <message>
        <source>%1 yields on line %2, sees that a pause is wanted, and stops itself.</source>
        <translation>%1 在第 %2 行让出时发现有停顿请求，于是主动挂起。</translation>
    </message>
    <message>
        <source>%1&apos;s native code needs an object on line %2. That takes it into the VM, where it is held.</source>
        <translation>%1 的本地代码在第 %2 行需要访问对象。它因此进入虚拟机，并在那里被拦住。</translation>
    </message>
    <message>
        <source>%1 is ready to leave its safe region, but is held until the pause is over.</source>
        <translation>%1 准备离开安全区域，但被拦住，直到停顿结束。</translation>
    </message>
    <message>
        <source>%1 sleeps. It touches no object meanwhile, so it counts as safe.</source>
        <translation>%1 休眠了。这期间它不访问任何对象，所以是安全的。</translation>
    </message>
    <message>
        <source>%1 blocks on a monitor that another thread holds. It is safe while it waits.</source>
        <translation>%1 阻塞在另一个线程持有的监视器上。等待期间它是安全的。</translation>
    </message>
    <message>
        <source>%1 lets go of the monitor and waits to be notified. It is safe meanwhile.</source>
        <translation>%1 释放监视器并等待通知。这期间它是安全的。</translation>
    </message>
    <message>
        <source>%1 waits for another thread to end. It is safe meanwhile.</source>
        <translation>%1 等待另一个线程结束。这期间它是安全的。</translation>
    </message>
    <message>
        <source>%1 hands a request to the VM thread, and blocks until it has been served.</source>
        <translation>%1 把请求交给 VM 线程，然后阻塞到请求处理完毕。</translation>
    </message>
    <message>
        <source>%1 has to wait until every critical region is over, and the collection with them.</source>
        <translation>%1 必须等到所有临界区结束，并且垃圾收集完成。</translation>
    </message>
    <message>
        <source>%1 enters a critical region. It is safe, but holds a raw address, so no object may move.</source>
        <translation>%1 进入临界区。它是安全的，但持有原始地址，所以任何对象都不能移动。</translation>
    </message>
    <message>
        <source>%1 is the VM&apos;s own, and is not touching the heap. No pause concerns it.</source>
        <translation>%1 是虚拟机自己的线程，此时不访问堆。任何停顿都与它无关。</translation>
    </message>
    <message>
        <source>%1 is in the VM&apos;s own code on line %2. That may touch the heap, so it is not safe.</source>
        <translation>%1 在第 %2 行执行虚拟机自己的代码。这些代码可能访问堆，所以它不安全。</translation>
    </message>
    <message>
        <source>%1 starts to touch the heap. From now on a pause must wait until it yields.</source>
        <translation>%1 开始访问堆。从现在起，停顿必须等它让出。</translation>
    </message>
    <message>
        <source>%1 copies an array on line %2. The copying code has no poll.</source>
        <translation>%1 在第 %2 行复制数组。复制代码中没有轮询。</translation>
    </message>
    <message>
        <source>%1 zeroes its new array on line %2, in the VM and with no poll.</source>
        <translation>%1 在第 %2 行清零新数组。这在虚拟机中进行，没有轮询。</translation>
    </message>
    <message>
        <source>%1 waits for a page on line %2. The VM is not told, so to it the thread is still running.</source>
        <translation>%1 在第 %2 行等待内存页。虚拟机并不知情，在它看来该线程仍在运行。</translation>
    </message>
    <message>
        <source>%1 loses its processor on line %2. The VM is not told, so to it the thread is still running.</source>
        <translation>%1 在第 %2 行失去了处理器。虚拟机并不知情，在它看来该线程仍在运行。</translation>
    </message>
    <message>
        <source>%1 is hot. From now on a call enters the code %2.</source>
        <translation>%1 成为热点。从现在起，调用将进入由 %2的代码。</translation>
    </message>
    <message>
        <source>Deoptimization: %1 rebuilds its frame of %2 from the debug information, and interprets on from line %3.</source>
        <translation>逆优化：%1 根据调试信息重建 %2 的栈帧，并从第 %3 行起解释执行。</translation>
    </message>
    <message>
        <source>On-stack replacement: %1 is in a hot loop of %2, so its frame goes on in the code %3.</source>
        <translation>栈上替换：%1 正处于 %2 的热点循环中，所以它的栈帧转入由 %3的代码继续运行。</translation>
    </message>
    <message>
        <source>%1 calls %2, which is hot, and so runs the code %3.</source>
        <translation>%1 调用热点方法 %2，因此运行的是由 %3的代码。</translation>
    </message>
    <message>
        <source>%1 writes its own number into the header of %2. It can now lock that object for free.</source>
        <translation>%1 把自己的编号写入 %2 的对象头。此后它锁定该对象没有任何开销。</translation>
    </message>
    <message>
        <source>The bias of %1 is revoked. From now on it is locked like any other object.</source>
        <translation>%1 的偏向被撤销。从现在起，它和其他对象一样加锁。</translation>
    </message>
    <message>
        <source>%1 uses the raw address %2 on line %3.</source>
        <translation>%1 在第 %3 行使用原始地址 %2。</translation>
    </message>
    <message>
        <source>It is stale: no map knew of it, and the object has been freed.</source>
        <translation>地址已失效：没有 OopMap 记录它，而对象已被回收。</translation>
    </message>
    <message>
        <source>It is stale: no map knew of it, and the object has moved to %1.</source>
        <translation>地址已失效：没有 OopMap 记录它，而对象已移到 %1。</translation>
    </message>
    <message>
        <source>interpreter</source>
        <translation>解释器</translation>
    </message>
    <message>
        <source>young collection</source>
        <translation>新生代收集</translation>
    </message>
    <message>
        <source>full collection</source>
        <translation>整堆收集</translation>
    </message>
    <message>
        <source>thread dump</source>
        <translation>线程转储</translation>
    </message>
    <message>
        <source>deoptimization</source>
        <translation>逆优化</translation>
    </message>
    <message>
        <source>bias revocation</source>
        <translation>撤销偏向锁</translation>
    </message>
    <message>
        <source>bulk rebias</source>
        <translation>批量重偏向</translation>
    </message>
    <message>
        <source>bulk revocation</source>
        <translation>批量撤销</translation>
    </message>
    <message>
        <source>periodic cleanup</source>
        <translation>定期清理</translation>
    </message>
    <message>
        <source>profiler sample</source>
        <translation>性能分析采样</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>it arrived before anyone looked</source>
        <translation>还没来得及查看，它就已到达</translation>
    </message>
    <message>
        <source>it is a long way to the next safepoint</source>
        <translation>离下一个安全点还很远</translation>
    </message>
    <message>
        <source>a counted loop has no safepoint</source>
        <translation>可数循环中没有安全点</translation>
    </message>
    <message>
        <source>a loop made by a throw has no safepoint</source>
        <translation>由抛出构成的循环中没有安全点</translation>
    </message>
    <message>
        <source>the signals keep missing</source>
        <translation>信号一再落空</translation>
    </message>
    <message>
        <source>an array copy has no poll</source>
        <translation>数组复制没有轮询</translation>
    </message>
    <message>
        <source>zeroing an array has no poll</source>
        <translation>数组清零没有轮询</translation>
    </message>
    <message>
        <source>a page fault stalls it</source>
        <translation>它因缺页而停滞</translation>
    </message>
    <message>
        <source>it is descheduled</source>
        <translation>它被调度出去了</translation>
    </message>
    <message>
        <source>the VM&apos;s own code has no poll</source>
        <translation>虚拟机自己的代码没有轮询</translation>
    </message>
    <message>
        <source>it has not yielded</source>
        <translation>它还没有让出</translation>
    </message>
    <message>
        <source>Shorten the strips</source>
        <translation>缩短分段</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>超过 %1</translation>
    </message>
    <message>
        <source>every variant</source>
        <translation>所有变体</translation>
    </message>
    <message>
        <source>its poll has been removed</source>
        <translation>它的轮询被移除了</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>收集器</translation>
    </message>
    <message>
        <source>Compare the collectors</source>
        <translation>对比各收集器</translation>
    </message>
    <message>
        <source>Reference counting runs interpreted, and its pauses are cascades, each of which holds up one thread.</source>
        <translation>引用计数只能解释执行；它的停顿是级联释放，每次只拦住一个线程。</translation>
    </message>
    <message>
        <source>With %1, the run ends as %2.</source>
        <translation>使用 %1 时，运行以 %2 结束。</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Pause, median</source>
        <translation>停顿，中位数</translation>
    </message>
    <message>
        <source>Pause, worst</source>
        <translation>停顿，最长</translation>
    </message>
    <message>
        <source>Paused in all</source>
        <translation>停顿总时长</translation>
    </message>
    <message>
        <source>Allocated per second</source>
        <translation>每秒分配量</translation>
    </message>
    <message>
        <source>Allocated per 1,000 ticks</source>
        <translation>每千节拍分配量</translation>
    </message>
    <message>
        <source>In use, at the peak</source>
        <translation>内存占用峰值</translation>
    </message>
    <message>
        <source>Kept by a collection, at most</source>
        <translation>收集后的最大留存</translation>
    </message>
    <message>
        <source>Kept empty, to copy into</source>
        <translation>为复制预留的空间</translation>
    </message>
    <message>
        <source>Fragmentation, at worst</source>
        <translation>最高碎片率</translation>
    </message>
    <message>
        <source>Search length, mean</source>
        <translation>平均查找长度</translation>
    </message>
    <message>
        <source>one run each</source>
        <translation>各运行一次</translation>
    </message>
    <message>
        <source>times are in ticks</source>
        <translation>时间以节拍计</translation>
    </message>
    <message>
        <source>share of pauses that were over by then</source>
        <translation>到该时刻已结束的停顿所占比例</translation>
    </message>
    <message>
        <source>every pause of one run each</source>
        <translation>各运行一次的全部停顿</translation>
    </message>
    <message>
        <source>first fit</source>
        <translation>首次适应</translation>
    </message>
    <message>
        <source>best fit</source>
        <translation>最佳适应</translation>
    </message>
    <message>
        <source>size classes</source>
        <translation>按大小分级</translation>
    </message>
    <message>
        <source>by address</source>
        <translation>按地址</translation>
    </message>
    <message>
        <source>newest first</source>
        <translation>最新的在前</translation>
    </message>
    <message>
        <source>oldest first</source>
        <translation>最早的在前</translation>
    </message>
    <message>
        <source>Free list</source>
        <translation>空闲列表</translation>
    </message>
    <message>
        <source>no coalescing</source>
        <translation>不合并</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 @ %2</translation>
    </message>
    <message>
        <source>Free in all</source>
        <translation>空闲总量</translation>
    </message>
    <message>
        <source>The largest chunk</source>
        <translation>最大空闲块</translation>
    </message>
    <message>
        <source>Search length: last, mean</source>
        <translation>查找长度：最近、平均</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>引用计数</translation>
    </message>
    <message>
        <source>The objects change too fast, or are too many, to follow.</source>
        <translation>对象变化太快或数量太多，无法跟踪。</translation>
    </message>
    <message>
        <source>Too many to follow.</source>
        <translation>太多，无法跟踪。</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>leaked</source>
        <translation>已泄漏</translation>
    </message>
    <message>
        <source>What counting costs</source>
        <translation>计数的开销</translation>
    </message>
    <message>
        <source>Atomic updates</source>
        <translation>原子更新</translation>
    </message>
    <message>
        <source>Contended ones</source>
        <translation>其中有竞争的</translation>
    </message>
    <message>
        <source>Time spent on them</source>
        <translation>更新耗时</translation>
    </message>
    <message>
        <source>Longest cascade</source>
        <translation>最长的级联释放</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 个对象</translation>
    </message>
    <message>
        <source>Its pause</source>
        <translation>它造成的停顿</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>未检验</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>成立</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>不成立</translation>
    </message>
    <message>
        <source>Age table</source>
        <translation>年龄表</translation>
    </message>
    <message>
        <source>bytes in from-space, summed by age</source>
        <translation>From 区的字节数，按年龄累加</translation>
    </message>
    <message>
        <source>bytes, summed</source>
        <translation>累计字节数</translation>
    </message>
    <message>
        <source>Tenuring threshold</source>
        <translation>晋升阈值</translation>
    </message>
    <message>
        <source>Survival by age</source>
        <translation>各年龄的存活率</translation>
    </message>
    <message>
        <source>percent of bytes</source>
        <translation>字节百分比</translation>
    </message>
    <message>
        <source>Weak hypothesis: most die young</source>
        <translation>弱分代假说：大多朝生夕灭</translation>
    </message>
    <message>
        <source>Strong: the older, the safer</source>
        <translation>强分代假说：越老越难消亡</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>depth first</source>
        <translation>深度优先</translation>
    </message>
    <message>
        <source>a stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>the worklist: %1</source>
        <translation>工作列表：%1</translation>
    </message>
    <message>
        <source>a queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>The heap is too large to follow its objects.</source>
        <translation>堆太大，无法跟踪其中的对象。</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>The last collection reached these, in this order:</source>
        <translation>上次收集依次访问了这些对象：</translation>
    </message>
    <message>
        <source>Last reached, in order:</source>
        <translation>上次的访问顺序：</translation>
    </message>
    <message>
        <source>Objects that it freed</source>
        <translation>它回收的对象</translation>
    </message>
    <message>
        <source>There has been no collection yet.</source>
        <translation>还没有发生过垃圾收集。</translation>
    </message>
    <message>
        <source>scan pointer %1 · free pointer %2</source>
        <translation>扫描指针 %1 · 空闲指针 %2</translation>
    </message>
    <message>
        <source>dirty cards</source>
        <translation>脏卡</translation>
    </message>
    <message>
        <source>Forwarding</source>
        <translation>转发指针</translation>
    </message>
    <message>
        <source>in the header, with the bits 11</source>
        <translation>在对象头中，标志位为 11</translation>
    </message>
    <message>
        <source>in a side table</source>
        <translation>在旁路表中</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>已加锁</translation>
    </message>
    <message>
        <source>hashed</source>
        <translation>有哈希码</translation>
    </message>
    <message>
        <source>preserved marks</source>
        <translation>暂存的对象头</translation>
    </message>
    <message>
        <source>snapshot</source>
        <translation>原始快照</translation>
    </message>
    <message>
        <source>incremental update</source>
        <translation>增量更新</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>写屏障</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>logged</source>
        <translation>已记录</translation>
    </message>
    <message>
        <source>floating</source>
        <translation>浮动垃圾</translation>
    </message>
    <message>
        <source>collections: %1 young, %2 full</source>
        <translation>收集：新生代 %1 次，整堆 %2 次</translation>
    </message>
    <message>
        <source>collections: %1</source>
        <translation>收集：%1 次</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>空闲 %1</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>sweep</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>not strongly reachable: %1</source>
        <translation>非强可达：%1</translation>
    </message>
    <message>
        <source>leaked: %1</source>
        <translation>泄漏：%1</translation>
    </message>
    <message>
        <source>floating garbage: %1</source>
        <translation>浮动垃圾：%1</translation>
    </message>
    <message>
        <source>in address order, each space to its own scale</source>
        <translation>按地址排列，各区比例不同</translation>
    </message>
    <message>
        <source>in address order</source>
        <translation>按地址排列</translation>
    </message>
    <message>
        <source>count %1</source>
        <translation>计数 %1</translation>
    </message>
    <message>
        <source>old</source>
        <translation>老年代</translation>
    </message>
    <message>
        <source>age %1</source>
        <translation>年龄 %1</translation>
    </message>
    <message>
        <source>not strongly reachable</source>
        <translation>非强可达</translation>
    </message>
    <message>
        <source>soft</source>
        <translation>软可达</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>弱可达</translation>
    </message>
    <message>
        <source>finalizable</source>
        <translation>待终结</translation>
    </message>
    <message>
        <source>phantom</source>
        <translation>虚可达</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>There is no object yet.</source>
        <translation>还没有对象。</translation>
    </message>
    <message>
        <source>click any object to see it here</source>
        <translation>点击任意对象，在此查看</translation>
    </message>
    <message>
        <source>biased to, bits 54–39</source>
        <translation>偏向线程，54–39 位</translation>
    </message>
    <message>
        <source>hash, bits 38–8</source>
        <translation>哈希码，38–8 位</translation>
    </message>
    <message>
        <source>age, 6–3</source>
        <translation>年龄，6–3</translation>
    </message>
    <message>
        <source>bias, 2</source>
        <translation>偏向，2</translation>
    </message>
    <message>
        <source>lock, 1–0</source>
        <translation>锁，1–0</translation>
    </message>
    <message>
        <source>forwarded to</source>
        <translation>转发到</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>第 %1 项</translation>
    </message>
    <message>
        <source>Held by locals or statics</source>
        <translation>被局部或静态变量持有</translation>
    </message>
    <message>
        <source>references: %1</source>
        <translation>引用数：%1</translation>
    </message>
    <message>
        <source>Root kinds</source>
        <translation>根的种类</translation>
    </message>
    <message>
        <source>Reference counting enumerates no roots. The stepped clock can show them all the same.</source>
        <translation>引用计数不做根节点枚举。不过单步时钟下仍可以显示这些根。</translation>
    </message>
    <message>
        <source>slots that referred to an object at the last pause</source>
        <translation>上次停顿时引用着对象的槽</translation>
    </message>
    <message>
        <source>slots that refer to an object</source>
        <translation>引用着对象的槽</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>强根</translation>
    </message>
    <message>
        <source>While in use</source>
        <translation>使用期间为强根</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>弱根</translation>
    </message>
    <message>
        <source>worked out from the counts: no roots are enumerated</source>
        <translation>由计数推算得出：不做根节点枚举</translation>
    </message>
    <message>
        <source>%1, freed</source>
        <translation>%1，已回收</translation>
    </message>
    <message>
        <source>There is still no room. As a last resort, this collection clears every soft reference that it can.</source>
        <translation>空间仍然不够。作为最后的手段，这次收集会清除所有能清除的软引用。</translation>
    </message>
    <message>
        <source>A young collection begins. It looks only at eden and from-space.</source>
        <translation>新生代收集开始。它只查看 Eden 区和 From 区。</translation>
    </message>
    <message>
        <source>A copying collection begins.</source>
        <translation>标记-复制收集开始。</translation>
    </message>
    <message>
        <source>A mark-sweep collection begins.</source>
        <translation>标记-清除收集开始。</translation>
    </message>
    <message>
        <source>A mark-compact collection begins.</source>
        <translation>标记-整理收集开始。</translation>
    </message>
    <message>
        <source>A concurrent cycle begins. From now on, new objects are born black.</source>
        <translation>并发周期开始。从现在起，新对象一创建就是黑色的。</translation>
    </message>
    <message>
        <source>Nobody has been stopped.</source>
        <translation>没有线程被停下。</translation>
    </message>
    <message>
        <source>Root enumeration, with no maps: the collector looks at every word of every frame.</source>
        <translation>不用 OopMap 的根节点枚举：收集器查看每个栈帧的每一个字。</translation>
    </message>
    <message>
        <source>The marker follows references from the grey objects, while the other threads run and change them.</source>
        <translation>标记线程从灰色对象出发追踪引用，与此同时，其他线程仍在运行并修改引用。</translation>
    </message>
    <message>
        <source>Remark: with the world stopped, marking is finished from what the barrier has noted.</source>
        <translation>重新标记：停下所有线程，根据写屏障的记录完成标记。</translation>
    </message>
    <message>
        <source>Now the reference objects, in order: soft and weak, then finalizers, then phantom.</source>
        <translation>接着依次处理引用对象：先是软引用和弱引用，然后是终结器，最后是虚引用。</translation>
    </message>
    <message>
        <source>The marker sweeps, while the other threads run: they cannot reach what is white.</source>
        <translation>标记线程进行清除，其他线程照常运行：它们访问不到白色对象。</translation>
    </message>
    <message>
        <source>Sweeping: the collector walks the heap, and frees each object that is not marked.</source>
        <translation>清除：收集器遍历堆，回收每个未被标记的对象。</translation>
    </message>
    <message>
        <source>This card was dirtied during marking, so the marked objects on it are scanned again.</source>
        <translation>这张卡在标记期间变脏了，所以要重新扫描其中已标记的对象。</translation>
    </message>
    <message>
        <source>%1 is reached and marked. It is grey, until its fields have been followed.</source>
        <translation>访问到 %1 并加以标记。在它的字段追踪完之前，它是灰色的。</translation>
    </message>
    <message>
        <source>Every field of %1 has been followed, so it is black.</source>
        <translation>%1 的每个字段都已追踪完，所以它变为黑色。</translation>
    </message>
    <message>
        <source>%1 is marked, so the sweep unmarks it and passes on.</source>
        <translation>%1 已被标记，所以清除时只去掉它的标记，然后继续。</translation>
    </message>
    <message>
        <source>%1 is not marked, so its memory goes on the free list.</source>
        <translation>%1 未被标记，所以它的内存被放入空闲列表。</translation>
    </message>
    <message>
        <source>The count of %1 is 0, so it is freed at once, and its own references are dropped.</source>
        <translation>%1 的计数为 0，所以立即被回收，它持有的引用也随之释放。</translation>
    </message>
    <message>
        <source>%1 is given an identity hash. That must never change, so it is kept in the header.</source>
        <translation>%1 获得了一致性哈希码。它永远不能改变，所以保存在对象头中。</translation>
    </message>
    <message>
        <source>The header of %1 holds a hash, a lock or a bias. It is set aside before a forwarding pointer overwrites it.</source>
        <translation>%1 的对象头存有哈希码、锁或偏向信息。在被转发指针覆盖之前，先把它暂存起来。</translation>
    </message>
    <message>
        <source>The header of %1 is put back.</source>
        <translation>%1 的对象头已恢复。</translation>
    </message>
    <message>
        <source>There is no room for %1 anywhere, so it is forwarded to itself and stays.</source>
        <translation>哪里都放不下 %1，所以它转发到自身，留在原地。</translation>
    </message>
    <message>
        <source>%1 will go to address %2. Its header now says so, and ends in the bits 11.</source>
        <translation>%1 将移到地址 %2。它的对象头已记下新地址，末两位为 11。</translation>
    </message>
    <message>
        <source>%1 will go to address %2. The side table now says so.</source>
        <translation>%1 将移到地址 %2。旁路表已记下新地址。</translation>
    </message>
    <message>
        <source>The fields of %1 now hold the new addresses.</source>
        <translation>%1 的字段已改为新地址。</translation>
    </message>
    <message>
        <source>%1 is promoted to the old generation: its age, %2, has reached the tenuring threshold.</source>
        <translation>%1 晋升到老年代：它的年龄 %2 已达到晋升阈值。</translation>
    </message>
    <message>
        <source>%1 is promoted to the old generation before its time: to-space is full.</source>
        <translation>%1 提前晋升到老年代：To 区已满。</translation>
    </message>
    <message>
        <source>%1 is copied to the free pointer, and leaves a forwarding pointer behind.</source>
        <translation>%1 被复制到空闲指针处，并在原处留下转发指针。</translation>
    </message>
    <message>
        <source>Only garbage is left in from-space, so it is emptied without a look, and the halves swap roles.</source>
        <translation>From 区只剩垃圾，不必查看就可以整个清空，两个半区互换角色。</translation>
    </message>
    <message>
        <source>Promotion has failed: the old generation is full too. A full collection will have to follow this one.</source>
        <translation>晋升失败：老年代也满了。这次收集之后必须再做一次整堆收集。</translation>
    </message>
    <message>
        <source>Summed up to age %1, the survivors pass their share of a survivor space. That is the new tenuring threshold.</source>
        <translation>累加到年龄 %1 时，存活对象超过了它们在 Survivor 区应占的份额。这个年龄就是新的晋升阈值。</translation>
    </message>
    <message>
        <source>The tenuring threshold is at its maximum, %1.</source>
        <translation>晋升阈值为最大值 %1。</translation>
    </message>
    <message>
        <source>The boundary between the generations moves. The old one now has %1, and eden %2.</source>
        <translation>两代之间的边界移动了。现在老年代有 %1，Eden 区有 %2。</translation>
    </message>
    <message>
        <source>The collection is over. In use before: %1. Now: %2.</source>
        <translation>收集结束。收集前占用 %1，现在占用 %2。</translation>
    </message>
    <message>
        <source>Floating garbage, left for the next: %1.</source>
        <translation>留给下次收集的浮动垃圾：%1。</translation>
    </message>
    <message>
        <source>%1 allocates %2 in the old generation: it is large enough to be pretenured.</source>
        <translation>%1 在老年代分配了 %2：它足够大，所以直接进入老年代。</translation>
    </message>
    <message>
        <source>%1 allocates %2 from the free list, at address %3. Chunks looked at: %4.</source>
        <translation>%1 从空闲列表分配了 %2，地址为 %3。共查看 %4 个空闲块。</translation>
    </message>
    <message>
        <source>%1 allocates %2, just by moving a pointer.</source>
        <translation>%1 分配了 %2，只需移动一下指针。</translation>
    </message>
    <message>
        <source>%1 needs %2. There are %3 free, but the largest chunk is only %4: the heap is fragmented.</source>
        <translation>%1 需要 %2。空闲内存共有 %3，但最大的空闲块只有 %4：堆已经碎片化。</translation>
    </message>
    <message>
        <source>With no write barrier, its card stays clean.</source>
        <translation>没有写屏障，它的卡仍是干净的。</translation>
    </message>
    <message>
        <source>The write barrier dirties its card.</source>
        <translation>写屏障把它的卡标为脏卡。</translation>
    </message>
    <message>
        <source>%1&apos;s barrier logs %2, so that the marker will keep it whatever happens next.</source>
        <translation>%1 的写屏障记录下 %2，这样无论之后发生什么，标记线程都会保留它。</translation>
    </message>
    <message>
        <source>%1 makes a reference to %2, and raises its count to %3.</source>
        <translation>%1 新建了对 %2 的引用，把它的计数加到 %3。</translation>
    </message>
    <message>
        <source>%1 drops a reference to %2, and lowers its count to %3.</source>
        <translation>%1 释放了对 %2 的引用，把它的计数减到 %3。</translation>
    </message>
    <message>
        <source>Another thread had that count last, so this is slow.</source>
        <translation>这个计数上次是另一个线程改的，所以这次很慢。</translation>
    </message>
    <message>
        <source>The cascade is over. It freed %1 objects, and held %2 up for %3.</source>
        <translation>级联释放结束。它回收了 %1 个对象，使 %2 停顿了 %3。</translation>
    </message>
    <message>
        <source>Generational</source>
        <translation>分代</translation>
    </message>
    <message>
        <source>Mark-sweep</source>
        <translation>标记-清除</translation>
    </message>
    <message>
        <source>Mark-compact</source>
        <translation>标记-整理</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>标记-复制</translation>
    </message>
    <message>
        <source>Ref. counting</source>
        <translation>引用计数</translation>
    </message>
    <message>
        <source>Concurrent</source>
        <translation>并发</translation>
    </message>
    <message>
        <source>roots</source>
        <translation>根枚举</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>扫描卡表</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>remark</source>
        <translation>重新标记</translation>
    </message>
    <message>
        <source>references</source>
        <translation>引用处理</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>计算地址</translation>
    </message>
    <message>
        <source>adjust</source>
        <translation>更新引用</translation>
    </message>
    <message>
        <source>compact</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Thread objects</source>
        <translation>线程对象</translation>
    </message>
    <message>
        <source>Class metadata</source>
        <translation>类元数据</translation>
    </message>
    <message>
        <source>System dictionary</source>
        <translation>系统字典</translation>
    </message>
    <message>
        <source>VM globals (Universe)</source>
        <translation>虚拟机全局（Universe）</translation>
    </message>
    <message>
        <source>Compiled code</source>
        <translation>编译代码</translation>
    </message>
    <message>
        <source>AOT code</source>
        <translation>AOT 代码</translation>
    </message>
    <message>
        <source>Frames and registers</source>
        <translation>栈帧与寄存器</translation>
    </message>
    <message>
        <source>JNI local handles</source>
        <translation>JNI 局部句柄</translation>
    </message>
    <message>
        <source>Finalizer queue</source>
        <translation>终结队列</translation>
    </message>
    <message>
        <source>Class loaders</source>
        <translation>类加载器</translation>
    </message>
    <message>
        <source>Loaded classes&apos; statics</source>
        <translation>已加载类的静态变量</translation>
    </message>
    <message>
        <source>Interned strings</source>
        <translation>字符串常量池</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1&apos;s variable %2</source>
        <translation>%1 的变量 %2</translation>
    </message>
    <message>
        <source>the finalizer queue</source>
        <translation>终结队列</translation>
    </message>
    <message>
        <source>%1&apos;s local handle</source>
        <translation>%1 的局部句柄</translation>
    </message>
    <message>
        <source>%1&apos;s frame</source>
        <translation>%1 的栈帧</translation>
    </message>
    <message>
        <source>One space</source>
        <translation>单一空间</translation>
    </message>
    <message>
        <source>The threads are running. Each frees an object when it drops the last reference to it.</source>
        <translation>线程正在运行。哪个线程释放了对象的最后一个引用，就由它回收该对象。</translation>
    </message>
    <message>
        <source>Strongly reachable</source>
        <translation>强可达</translation>
    </message>
    <message>
        <source>Softly reachable</source>
        <translation>软可达</translation>
    </message>
    <message>
        <source>Weakly reachable</source>
        <translation>弱可达</translation>
    </message>
    <message>
        <source>Kept for a finalizer</source>
        <translation>为终结器而保留</translation>
    </message>
    <message>
        <source>Phantom reachable</source>
        <translation>虚可达</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>不可达</translation>
    </message>
    <message>
        <source>the loader of %1&apos;s class</source>
        <translation>%1 所属类的加载器</translation>
    </message>
    <message>
        <source>a local or a static</source>
        <translation>局部或静态变量</translation>
    </message>
    <message>
        <source>its finalizer</source>
        <translation>它的终结器</translation>
    </message>
    <message>
        <source>declared, at %1</source>
        <translation>预先声明，位于 %1</translation>
    </message>
    <message>
        <source>first seen, at %1</source>
        <translation>首次发现，位于 %1</translation>
    </message>
    <message>
        <source>made by %1, at %2</source>
        <translation>由 %1 创建，位于 %2</translation>
    </message>
    <message>
        <source>copied to %1; age %2</source>
        <translation>复制到 %1；年龄 %2</translation>
    </message>
    <message>
        <source>copied to %1</source>
        <translation>复制到 %1</translation>
    </message>
    <message>
        <source>promoted to %1</source>
        <translation>晋升到 %1</translation>
    </message>
    <message>
        <source>promoted early, to %1</source>
        <translation>提前晋升到 %1</translation>
    </message>
    <message>
        <source>slid to %1</source>
        <translation>滑动到 %1</translation>
    </message>
    <message>
        <source>survived a sweep</source>
        <translation>在清除中存活</translation>
    </message>
    <message>
        <source>given its hash</source>
        <translation>获得哈希码</translation>
    </message>
    <message>
        <source>queued to be finalized</source>
        <translation>进入终结队列</translation>
    </message>
    <message>
        <source>freed</source>
        <translation>被回收</translation>
    </message>
    <message>
        <source>Freed</source>
        <translation>已回收</translation>
    </message>
    <message>
        <source>Its roots are not known yet</source>
        <translation>它的根尚不可知</translation>
    </message>
    <message>
        <source>leaked: a cycle keeps its count up</source>
        <translation>已泄漏：循环引用使它的计数无法归零</translation>
    </message>
    <message>
        <source>no root leads to it</source>
        <translation>没有根能到达它</translation>
    </message>
    <message>
        <source>… %1 more links …</source>
        <translation>… 另有 %1 环 …</translation>
    </message>
    <message>
        <source>It alone keeps nothing</source>
        <translation>没有对象只靠它存活</translation>
    </message>
    <message>
        <source>It alone keeps %1, of %2</source>
        <translation>%1 个对象只靠它存活，共 %2</translation>
    </message>
    <message>
        <source>History, by tick</source>
        <translation>经历（按节拍）</translation>
    </message>
    <message>
        <source>History</source>
        <translation>经历</translation>
    </message>
    <message>
        <source>… %1 more …</source>
        <translation>… 另有 %1 项 …</translation>
    </message>
    <message>
        <source>Layout, by offset</source>
        <translation>布局（按偏移量）</translation>
    </message>
    <message>
        <source>the header, above</source>
        <translation>对象头，见上</translation>
    </message>
    <message>
        <source>class: %1</source>
        <translation>类：%1</translation>
    </message>
    <message>
        <source>length: %1</source>
        <translation>长度：%1</translation>
    </message>
    <message>
        <source>padding: %1</source>
        <translation>对齐填充：%1</translation>
    </message>
    <message>
        <source>other data: %1</source>
        <translation>其他数据：%1</translation>
    </message>
    <message>
        <source>when last used</source>
        <translation>上次使用的时间</translation>
    </message>
    <message>
        <source>Reference map</source>
        <translation>引用映射表</translation>
    </message>
    <message>
        <source>offset %1, count %2</source>
        <translation>偏移量 %1，共 %2 个</translation>
    </message>
    <message>
        <source>every element</source>
        <translation>每个元素</translation>
    </message>
    <message>
        <source>Method table</source>
        <translation>方法表</translation>
    </message>
    <message>
        <source>The heap is %1% full, so the marker is woken for a concurrent cycle.</source>
        <translation>堆已用去 %1%，于是唤醒标记线程，开始一个并发周期。</translation>
    </message>
    <message>
        <source>You asked for a collection, so the marker is woken for a concurrent cycle.</source>
        <translation>你请求了一次垃圾收集，于是唤醒标记线程，开始一个并发周期。</translation>
    </message>
    <message>
        <source>%1 asks for a collection, so the marker is woken for a concurrent cycle.</source>
        <translation>%1 请求了一次垃圾收集，于是唤醒标记线程，开始一个并发周期。</translation>
    </message>
    <message>
        <source>A collection is asked for, and nothing happens: reference counting has none.</source>
        <translation>有人请求垃圾收集，但什么也没有发生：引用计数没有收集过程。</translation>
    </message>
    <message>
        <source>The marker has no grey object left, and needs a pause to finish.</source>
        <translation>标记线程已没有灰色对象，需要一次停顿来收尾。</translation>
    </message>
    <message>
        <source>The marker needs a short pause, to find the roots.</source>
        <translation>标记线程需要一次短暂的停顿来枚举根节点。</translation>
    </message>
    <message>
        <source>A weak root, which keeps nothing alive: %1 refers to %2.</source>
        <translation>一个弱根，它不能让对象存活：%1 引用着 %2。</translation>
    </message>
    <message>
        <source>A false root: the bits in %1 look like a reference to %2. With no map to say otherwise, it is kept.</source>
        <translation>一个伪根：%1 中的值看起来像是对 %2 的引用。没有 OopMap 可以排除它，只好保留该对象。</translation>
    </message>
    <message>
        <source>%1 goes with its class, and keeps %2 no longer.</source>
        <translation>%1 随它的类一起消失，不再让 %2 存活。</translation>
    </message>
    <message>
        <source>Nothing strong led to %2, so the weak root %1 is cleared.</source>
        <translation>没有强引用能到达 %2，所以弱根 %1 被清除。</translation>
    </message>
    <message>
        <source>The weak root %1 keeps nothing alive. But %2 has survived, so it still refers to it.</source>
        <translation>弱根 %1 不能让对象存活。但 %2 活了下来，所以它仍引用着该对象。</translation>
    </message>
    <message>
        <source>The class %1 is unloaded: its loader is unreachable, and it has no instance left.</source>
        <translation>类 %1 被卸载：它的加载器已不可达，也没有实例留存。</translation>
    </message>
    <message>
        <source>The soft reference %1 was used recently enough for the memory that is free, so its referent is kept.</source>
        <translation>就目前的空闲内存而言，软引用 %1 上次使用的时间还足够近，所以保留它引用的对象。</translation>
    </message>
    <message>
        <source>Nothing stronger led to the referent of %1, so the reference is cleared.</source>
        <translation>没有更强的引用能到达 %1 所引用的对象，所以该引用被清除。</translation>
    </message>
    <message>
        <source>Nothing stronger led to the referent of %1, so the reference is cleared, and put on its queue.</source>
        <translation>没有更强的引用能到达 %1 所引用的对象，所以该引用被清除，并放入它的引用队列。</translation>
    </message>
    <message>
        <source>The phantom reference %1 is put on its queue. Its referent stays until the program clears it.</source>
        <translation>虚引用 %1 被放入它的引用队列。在程序清除它之前，它引用的对象会一直保留。</translation>
    </message>
    <message>
        <source>%1 is unreachable, but has a finalizer. So it is kept, with all that it refers to, and queued for the finalizer thread.</source>
        <translation>%1 已不可达，但它有终结器。所以它和它引用的所有对象都被保留，并排队等待终结器线程处理。</translation>
    </message>
    <message>
        <source>waiting for the concurrent cycle</source>
        <translation>等待并发周期结束</translation>
    </message>
    <message>
        <source>freeing a cascade of objects</source>
        <translation>正在级联释放对象</translation>
    </message>
    <message>
        <source>freeing</source>
        <translation>释放</translation>
    </message>
    <message>
        <source>%1 blocks until the concurrent cycle is over.</source>
        <translation>%1 阻塞到并发周期结束。</translation>
    </message>
    <message>
        <source>One free leads to another: a cascade. %1 does nothing else until it is over.</source>
        <translation>一次释放引发另一次释放，这就是级联释放。结束之前，%1 做不了别的事。</translation>
    </message>
    <message>
        <source>At tick %1, %2 put %3 where the collector did not look: %4.</source>
        <translation>在节拍 %1，%2 把 %3 放到了收集器没有查看的地方：%4。</translation>
    </message>
    <message>
        <source>The collector rewrote the reference, and has yet to move %1.</source>
        <translation>收集器已改写了引用，但还没有移动 %1。</translation>
    </message>
    <message>
        <source>At tick %1, the %2 phase freed %3.</source>
        <translation>在节拍 %1，%2阶段回收了 %3。</translation>
    </message>
    <message>
        <source>At tick %1, the %2 phase moved %3.</source>
        <translation>在节拍 %1，%2阶段移动了 %3。</translation>
    </message>
    <message>
        <source>Now %1 trips over the stale reference: %2.</source>
        <translation>现在 %1 用到了这个失效的引用：%2。</translation>
    </message>
    <message>
        <source>OutOfMemoryError: %1 needs %2 on line %3.</source>
        <translation>OutOfMemoryError：%1 在第 %3 行需要 %2。</translation>
    </message>
    <message>
        <source>%1 are free, but the largest chunk is %2.</source>
        <translation>空闲内存共有 %1，但最大的空闲块只有 %2。</translation>
    </message>
    <message>
        <source>Nothing more can be freed. Click an object to see what keeps it.</source>
        <translation>已经没有可回收的对象了。点击一个对象，看看是什么让它存活。</translation>
    </message>
    <message>
        <source>initial mark</source>
        <translation>初始标记</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>解说</translation>
    </message>
    <message>
        <source>On the way: %1%.</source>
        <translation>正在前往：%1%。</translation>
    </message>
    <message>
        <source>Looking for it.</source>
        <translation>正在查找。</translation>
    </message>
    <message>
        <source>Press Space to stop here.</source>
        <translation>按空格键停在这里。</translation>
    </message>
    <message>
        <source>Breakpoint: %1.</source>
        <translation>断点：%1。</translation>
    </message>
    <message>
        <source>Move only %1 next</source>
        <translation>下一节拍只让 %1 运行</translation>
    </message>
    <message>
        <source>Thaw %1</source>
        <translation>解冻 %1</translation>
    </message>
    <message>
        <source>Freeze %1</source>
        <translation>冻结 %1</translation>
    </message>
    <message>
        <source>Replay the last live pause slowly</source>
        <translation>慢速回放最近一次实时停顿</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Break when</source>
        <translation>断点条件</translation>
    </message>
    <message>
        <source>Compare a setting…</source>
        <translation>对比某项设置…</translation>
    </message>
    <message>
        <source>By tick</source>
        <translation>按节拍</translation>
    </message>
    <message>
        <source>By instruction</source>
        <translation>按指令</translation>
    </message>
    <message>
        <source>By event</source>
        <translation>按事件</translation>
    </message>
    <message>
        <source>By object</source>
        <translation>按对象</translation>
    </message>
    <message>
        <source>By phase</source>
        <translation>按阶段</translation>
    </message>
    <message>
        <source>By pause</source>
        <translation>按停顿</translation>
    </message>
    <message>
        <source>By caption</source>
        <translation>按解说</translation>
    </message>
    <message>
        <source>Steer the run, and set breakpoints</source>
        <translation>干预运行、设置断点</translation>
    </message>
    <message>
        <source>The measuring was stopped. Press Space to start it again.</source>
        <translation>测量已停止。按空格键重新开始。</translation>
    </message>
    <message>
        <source>Measuring: %1%. Press Space to stop.</source>
        <translation>正在测量：%1%。按空格键停止。</translation>
    </message>
    <message>
        <source>The worst pause runs from %1 with %2 to %3 with %4, and the throughput is highest with %5.</source>
        <translation>最长停顿从 %1（%2）到 %3（%4）不等，吞吐量最高的是 %5。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Compare a setting</source>
        <translation>对比某项设置</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>值 %1</translation>
    </message>
    <message>
        <source>Give at least two values.</source>
        <translation>请至少给出两个值。</translation>
    </message>
    <message>
        <source>Drawing the handout…</source>
        <translation>正在生成讲义…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The handout could not be drawn. %1</source>
        <translation>无法生成讲义。%1</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>已写入：%1</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>图片的文件名必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Export a handout</source>
        <translation>导出讲义</translation>
    </message>
    <message>
        <source>The file has been changed by another program, and that is what runs now. Your own changes are still in the editor.</source>
        <translation>文件已被其他程序修改，现在运行的是修改后的内容。你自己的修改仍在编辑器中。</translation>
    </message>
    <message>
        <source>Your changes could not be put by, so save them or revert them. %1</source>
        <translation>无法把你的修改存为草稿，请保存或还原。%1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>The mistake</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1, not saved</source>
        <translation>%1（未保存）</translation>
    </message>
    <message>
        <source>This file is not UTF-8 text, so it cannot be edited here.</source>
        <translation>该文件不是 UTF-8 文本，无法在此编辑。</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>The scenario&apos;s text</source>
        <translation>场景的文本</translation>
    </message>
    <message>
        <source>A change takes effect at the cursor.</source>
        <translation>修改从运行的当前位置起生效。</translation>
    </message>
    <message>
        <source>Write the changes into the text</source>
        <translation>把修改写入文本</translation>
    </message>
    <message>
        <source>Lessons…</source>
        <translation>课程…</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Edit the scenario</source>
        <translation>编辑场景</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export the window…</source>
        <translation>导出窗口…</translation>
    </message>
    <message>
        <source>Export this pane…</source>
        <translation>导出此面板…</translation>
    </message>
    <message>
        <source>Export the lesson as a handout…</source>
        <translation>把课程导出为讲义…</translation>
    </message>
    <message>
        <source>Another program has changed the file. Save yours as</source>
        <translation>文件已被其他程序修改。把你的版本另存为</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Presenter mode</source>
        <translation>演示模式</translation>
    </message>
    <message>
        <source>Maximise this pane, or go back</source>
        <translation>最大化或还原此面板</translation>
    </message>
    <message>
        <source>Show a pane</source>
        <translation>显示面板</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>This scenario has changes that you did not save. They are in the editor.</source>
        <translation>这个场景有你尚未保存的修改，它们在编辑器中。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>The thread is in another method.</source>
        <translation>该线程正在另一个方法中。</translation>
    </message>
    <message>
        <source>Add or remove the poll of line %1</source>
        <translation>添加或移除第 %1 行的轮询</translation>
    </message>
    <message>
        <source>addresses %1 to %2</source>
        <translation>地址 %1 至 %2</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>each tile is %1, filled as far as it is in use</source>
        <translation>每格代表 %1，按使用量填充</translation>
    </message>
    <message>
        <source>zoom in to see the objects</source>
        <translation>放大可查看对象</translation>
    </message>
    <message>
        <source>the heap is too large to follow its objects</source>
        <translation>堆太大，无法跟踪其中的对象</translation>
    </message>
    <message>
        <source>with a free list, only the average is known</source>
        <translation>使用空闲列表时只知道平均值</translation>
    </message>
    <message>
        <source>All about %1</source>
        <translation>%1 的详情</translation>
    </message>
    <message>
        <source>Break: %1</source>
        <translation>断点：%1</translation>
    </message>
    <message>
        <source>False roots</source>
        <translation>伪根</translation>
    </message>
    <message>
        <source>Cut a reference</source>
        <translation>切断引用</translation>
    </message>
    <message>
        <source>Point at %1</source>
        <translation>指向 %1</translation>
    </message>
    <message>
        <source>Point at the picked object</source>
        <translation>指向选中的对象</translation>
    </message>
    <message>
        <source>let go to cut it</source>
        <translation>松开即切断</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>链表</translation>
    </message>
    <message>
        <source>heap in use</source>
        <translation>堆使用量</translation>
    </message>
    <message>
        <source>References can be changed only under the stepped clock.</source>
        <translation>只有在单步时钟下才能修改引用。</translation>
    </message>
    <message>
        <source>The run is over. Step back, and then change the reference.</source>
        <translation>运行已结束。请先后退，再修改引用。</translation>
    </message>
    <message>
        <source>No thread could store a reference now: the VM thread is at work. Step past the pause first.</source>
        <translation>现在没有线程能写入引用：VM 线程正在工作。请先前进到停顿结束之后。</translation>
    </message>
    <message>
        <source>That slot is the VM&apos;s own, or is about to be overwritten. Choose a field, a static or a variable.</source>
        <translation>这个槽归虚拟机自己所有，或者即将被覆盖。请选择字段、静态变量或局部变量。</translation>
    </message>
    <message>
        <source>No thread could do that: the program can only touch objects that are strongly reachable.</source>
        <translation>没有线程能这样做：程序只能访问强可达的对象。</translation>
    </message>
    <message>
        <source>That cannot change under a running program, so this is a new run, replayed to tick %1.</source>
        <translation>这一项不能在程序运行途中改变，所以这是一次新的运行，已重放到节拍 %1。</translation>
    </message>
    <message>
        <source>a safepoint is requested</source>
        <translation>请求安全点</translation>
    </message>
    <message>
        <source>a thread stops</source>
        <translation>线程停下</translation>
    </message>
    <message>
        <source>a thread is held</source>
        <translation>线程被拦住</translation>
    </message>
    <message>
        <source>a signal misses</source>
        <translation>信号落空</translation>
    </message>
    <message>
        <source>every thread is safe</source>
        <translation>所有线程都已安全</translation>
    </message>
    <message>
        <source>the threads resume</source>
        <translation>线程恢复运行</translation>
    </message>
    <message>
        <source>a thread enters native code</source>
        <translation>线程进入本地代码</translation>
    </message>
    <message>
        <source>a thread blocks</source>
        <translation>线程阻塞</translation>
    </message>
    <message>
        <source>a frame is deoptimized</source>
        <translation>栈帧被逆优化</translation>
    </message>
    <message>
        <source>a thread prints</source>
        <translation>线程输出</translation>
    </message>
    <message>
        <source>an object is allocated</source>
        <translation>分配对象</translation>
    </message>
    <message>
        <source>a reference is stored</source>
        <translation>写入引用</translation>
    </message>
    <message>
        <source>a phase begins</source>
        <translation>阶段开始</translation>
    </message>
    <message>
        <source>an object is marked</source>
        <translation>对象被标记</translation>
    </message>
    <message>
        <source>an object moves</source>
        <translation>对象移动</translation>
    </message>
    <message>
        <source>an object is promoted</source>
        <translation>对象晋升</translation>
    </message>
    <message>
        <source>an object goes on the free list</source>
        <translation>对象进入空闲列表</translation>
    </message>
    <message>
        <source>a reference object is settled</source>
        <translation>引用对象处理完毕</translation>
    </message>
    <message>
        <source>a collection ends</source>
        <translation>收集结束</translation>
    </message>
    <message>
        <source>line %1 of %2()</source>
        <translation>%2() 第 %1 行</translation>
    </message>
    <message>
        <source>something happens to %1</source>
        <translation>%1 发生变化</translation>
    </message>
    <message>
        <source>Root enumeration, depth first: all that one root leads to is traced before the next is looked at.</source>
        <translation>根节点枚举，深度优先：先追踪完一个根能到达的所有对象，再查看下一个根。</translation>
    </message>
    <message>
        <source>frozen by you</source>
        <translation>被你冻结</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>%1 goes on in the new code of %2, with the polls as you have set them.</source>
        <translation>%1 转到 %2 的新代码中继续运行，其中的轮询已按你的设置更改。</translation>
    </message>
    <message>
        <source>You let only %1 move in this tick.</source>
        <translation>你在这个节拍只让 %1 运行。</translation>
    </message>
    <message>
        <source>You freeze %1. To the VM, it is as if that thread had lost its processor.</source>
        <translation>你冻结了 %1。在虚拟机看来，就像这个线程失去了处理器。</translation>
    </message>
    <message>
        <source>You let %1 go on.</source>
        <translation>你让 %1 继续运行。</translation>
    </message>
    <message>
        <source>You cut a reference, just as a thread that stored null would.</source>
        <translation>你切断了一个引用，就像线程写入 null 一样。</translation>
    </message>
    <message>
        <source>You store a reference to %1, just as a thread would.</source>
        <translation>你写入了一个指向 %1 的引用，就像线程所做的那样。</translation>
    </message>
    <message>
        <source>You change how the run goes on from here. What has happened so far stands.</source>
        <translation>你改变了此后的运行方式。已经发生的事保持不变。</translation>
    </message>
    <message>
        <source>What you had done by hand is left out; Undo brings it back.</source>
        <translation>你手动做过的操作不在其中；撤销即可找回。</translation>
    </message>
    <message>
        <source>%1 is still frozen, and so is whatever waits for it.</source>
        <translation>%1 仍被冻结，等待它的一切也都停着。</translation>
    </message>
    <message>
        <source>Of the run without your changes:</source>
        <translation>以下说的是未经你改动的运行：</translation>
    </message>
    <message>
        <source>With your changes:</source>
        <translation>经你改动后：</translation>
    </message>
    <message>
        <source>Weak hypothesis</source>
        <translation>弱分代假说</translation>
    </message>
    <message>
        <source>Strong hypothesis</source>
        <translation>强分代假说</translation>
    </message>
    <message>
        <source>The VM&apos;s own tables</source>
        <translation>虚拟机自己的表</translation>
    </message>
    <message>
        <source>A collection begins later in this tick, and a store comes between two ticks. Step back, and then change the reference.</source>
        <translation>本节拍稍后就要开始回收，而写入只能发生在两个节拍之间。请先后退，再修改引用。</translation>
    </message>
    <message>
        <source>Part of the way through this instruction, its OopMap does not hold.</source>
        <translation>这条指令执行到一半时，它的 OopMap 并不成立。</translation>
    </message>
    <message>
        <source>It is often said: “%1”</source>
        <translation>常有人说：“%1”</translation>
    </message>
    <message>
        <source>Try:</source>
        <translation>试一试：</translation>
    </message>
    <message>
        <source>Roots, in order:</source>
        <translation>根（按顺序）：</translation>
    </message>
    <message>
        <source>%1 (now: %2)</source>
        <translation>%1（现在：%2）</translation>
    </message>
    <message>
        <source>moving or freezing threads</source>
        <translation>调度或冻结线程</translation>
    </message>
    <message>
        <source>requesting a collection</source>
        <translation>请求垃圾收集</translation>
    </message>
    <message>
        <source>changing %1</source>
        <translation>修改 %1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Save the solution…</source>
        <translation>保存解答…</translation>
    </message>
    <message>
        <source>Fill in the worksheet…</source>
        <translation>填写练习题…</translation>
    </message>
    <message>
        <source>This is a worksheet: work the collection out by hand, and have your answers checked.</source>
        <translation>这是一份练习题：请手工推演这次收集，再让程序检查答案。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>This challenge does not allow %1. Ctrl+Z takes it back.</source>
        <translation>本挑战不允许%1。按 Ctrl+Z 可以撤销。</translation>
    </message>
    <message>
        <source>The run does not end. Is a thread still frozen?</source>
        <translation>运行不会结束。是否还有线程被冻结着？</translation>
    </message>
    <message>
        <source>Moves: %1 of at most %2</source>
        <translation>已操作 %1 次，最多 %2 次</translation>
    </message>
    <message>
        <source>Save the solution</source>
        <translation>保存解答</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>The heap before</source>
        <translation>收集前的堆</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示这一格</translation>
    </message>
    <message>
        <source>Save the answers…</source>
        <translation>保存答案…</translation>
    </message>
    <message>
        <source>Type your name as your lecturer has it, and press Enter. Your heap is dealt from it.</source>
        <translation>请输入与教师名单一致的姓名，然后按回车键。你的堆由姓名生成。</translation>
    </message>
    <message>
        <source>Type into the cells that are not shaded. The arrow keys move between them.</source>
        <translation>请在没有阴影的格子中输入。用方向键在格子之间移动。</translation>
    </message>
    <message>
        <source>Your first mistake: %1</source>
        <translation>你的第一处错误：%1</translation>
    </message>
    <message>
        <source>No mistake so far. Cells still to fill in: %1. The next one is picked.</source>
        <translation>到目前为止没有错误。还有 %1 格未填，已选中下一格。</translation>
    </message>
    <message>
        <source>All %1 cells are right.</source>
        <translation>%1 格全部正确。</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>Trace depth first: take the roots in order, and follow each reference all the way before the next, fields from the top.</source>
        <translation>按深度优先遍历：依次处理各个根，字段从上到下，沿一个引用走到底之后再走下一个。</translation>
    </message>
    <message>
        <source>Trace breadth first: take the roots in order, and then scan the objects in the order in which they were reached, fields from the top.</source>
        <translation>按广度优先遍历：先依次处理各个根，再按到达的先后扫描对象，字段从上到下。</translation>
    </message>
    <message>
        <source>Trace with a stack: take the roots in order, and then always scan the unscanned object that was reached last, fields from the top.</source>
        <translation>用栈遍历：先依次处理各个根，之后总是扫描最后到达而尚未扫描的对象，字段从上到下。</translation>
    </message>
    <message>
        <source>%1: addresses %2 up to %3.</source>
        <translation>%1：地址从 %2 到 %3（不含）。</translation>
    </message>
    <message>
        <source>%1 Addresses and sizes are in bytes.</source>
        <translation>%1地址和大小都以字节计。</translation>
    </message>
    <message>
        <source>Count the references to each object, from roots and from fields.</source>
        <translation>数出指向每个对象的引用，来自根的和来自字段的都算。</translation>
    </message>
    <message>
        <source>Then the program runs: %1</source>
        <translation>然后程序执行：%1</translation>
    </message>
    <message>
        <source>An object is freed when its count reaches 0, and its own references then go too. Write a dash for an object that has been freed.</source>
        <translation>对象的计数降到 0 就被释放，它持有的引用也随之消失。已被释放的对象请填一条短横。</translation>
    </message>
    <message>
        <source>%1 loses its last reference, and is freed.</source>
        <translation>%1 失去最后一个引用，于是被释放。</translation>
    </message>
    <message>
        <source>%1 is marked, so the sweep leaves it where it is.</source>
        <translation>%1 已被标记，所以清除时留在原处。</translation>
    </message>
    <message>
        <source>%1 had age %2, and each copy adds one.</source>
        <translation>%1 原来的年龄是 %2，每复制一次加一。</translation>
    </message>
    <message>
        <source>It refers to %1, and that object is at %2 afterwards.</source>
        <translation>它引用的是 %1，而该对象收集后位于 %2。</translation>
    </message>
    <message>
        <source>Nothing refers to %1, so it is garbage.</source>
        <translation>没有任何引用指向 %1，所以它是垃圾。</translation>
    </message>
    <message>
        <source>Only garbage refers to %1 (%2), so the trace never reaches it.</source>
        <translation>只有垃圾引用 %1（%2），所以遍历到不了它。</translation>
    </message>
    <message>
        <source>a root</source>
        <translation>某个根</translation>
    </message>
    <message>
        <source>%1 is reached first, through %2.</source>
        <translation>%1 最先经由 %2 到达。</translation>
    </message>
    <message>
        <source>The next object to be reached after %1 is %2, through %3.</source>
        <translation>%1 之后到达的下一个对象是 %2，经由 %3。</translation>
    </message>
    <message>
        <source>%1 does not fit in the survivor space, so it is promoted.</source>
        <translation>Survivor 区放不下 %1，所以它被晋升。</translation>
    </message>
    <message>
        <source>%1 is old enough to be promoted.</source>
        <translation>%1 的年龄已够，所以被晋升。</translation>
    </message>
    <message>
        <source>%1 goes right after %2, which is at %3 and takes %4 bytes.</source>
        <translation>%1 紧跟在 %2 之后，后者位于 %3，占 %4 字节。</translation>
    </message>
    <message>
        <source>%1 goes to the first free address of the space: %2.</source>
        <translation>%1 放在该区的第一个空闲地址：%2。</translation>
    </message>
    <message>
        <source>%1 is not marked, so it becomes a free chunk, from %2 up to %3.</source>
        <translation>%1 未被标记，于是成为一个空闲块，从 %2 到 %3。</translation>
    </message>
    <message>
        <source>%1 is not marked, so it is freed, and joins its free neighbours in one chunk, from %2 up to %3.</source>
        <translation>%1 未被标记，于是被释放，并与相邻的空闲空间合成一块，从 %2 到 %3。</translation>
    </message>
    <message>
        <source>These refer to %1: %2.</source>
        <translation>引用 %1 的有：%2。</translation>
    </message>
    <message>
        <source>order reached</source>
        <translation>到达次序</translation>
    </message>
    <message>
        <source>new address</source>
        <translation>新地址</translation>
    </message>
    <message>
        <source>new age</source>
        <translation>新年龄</translation>
    </message>
    <message>
        <source>%1 holds</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>root holds</source>
        <translation>根的值</translation>
    </message>
    <message>
        <source>its free chunk starts at</source>
        <translation>所在空闲块的起点</translation>
    </message>
    <message>
        <source>that chunk&apos;s size</source>
        <translation>该块的大小</translation>
    </message>
    <message>
        <source>count at the start</source>
        <translation>开始时的计数</translation>
    </message>
    <message>
        <source>count at the end</source>
        <translation>结束时的计数</translation>
    </message>
    <message>
        <source>Number the objects from 1 as they are first reached.</source>
        <translation>按首次到达的先后，从 1 起给对象编号。</translation>
    </message>
    <message>
        <source>The sweep frees what is not marked. Free neighbours, and free space that they touch, become one chunk.</source>
        <translation>清除阶段释放未标记的对象。相邻的空闲对象以及与之相接的空闲空间合并为一块。</translation>
    </message>
    <message>
        <source>The sweep frees what is not marked, each object as a chunk of its own.</source>
        <translation>清除阶段释放未标记的对象，每个对象自成一块。</translation>
    </message>
    <message>
        <source>Write a dash for the order of garbage, and for the chunk of an object that is kept.</source>
        <translation>垃圾的次序，以及存活对象的空闲块，请填一条短横。</translation>
    </message>
    <message>
        <source>This is a young collection. After the roots, the old objects&apos; fields count as roots too. An object is copied when it is first reached: to the old generation if its age is %1 or more or the empty survivor space has no room for it, and otherwise to that space. A promoted object has a dash for its age.</source>
        <translation>这是一次新生代收集。处理完根之后，老年代对象的字段也算作根。对象在首次到达时被复制：年龄达到 %1，或空的 Survivor 区放不下，就进入老年代，否则进入该 Survivor 区。晋升对象的年龄请填一条短横。</translation>
    </message>
    <message>
        <source>An object is copied when it is first reached, to the lowest free address of the empty half.</source>
        <translation>对象在首次到达时被复制，放到空的那一半中最低的空闲地址。</translation>
    </message>
    <message>
        <source>The marked objects slide into the old generation: its own first, and then the young ones, by address.</source>
        <translation>已标记的对象都滑入老年代：先是老年代自己的，再按地址排新生代的。</translation>
    </message>
    <message>
        <source>The marked objects slide to the start of the heap, and keep their order.</source>
        <translation>已标记的对象滑向堆的起点，先后顺序不变。</translation>
    </message>
    <message>
        <source>Give the address that each root and field holds afterwards. Write a dash in every blank of an object that is garbage.</source>
        <translation>请写出收集后每个根和字段中的地址。垃圾对象的每个空格都填一条短横。</translation>
    </message>
    <message>
        <source>For %1, “%2” is %3.</source>
        <translation>%1 的“%2”应为 %3。</translation>
    </message>
    <message>
        <source>a dash</source>
        <translation>短横</translation>
    </message>
    <message>
        <source>This solution was made with version %1 of the tick costs, and this is version %2, so it may not run as it did.</source>
        <translation>这份解答是按第 %1 版节拍开销做的，现在是第 %2 版，所以运行结果可能不同。</translation>
    </message>
    <message>
        <source>In a challenge, only the program changes references.</source>
        <translation>在挑战中，只有程序才能修改引用。</translation>
    </message>
    <message>
        <source>Number: %1</source>
        <translation>编号：%1</translation>
    </message>
    <message>
        <source>%1 (That was at tick %2.)</source>
        <translation>%1（这发生在第 %2 个节拍。）</translation>
    </message>
    <message>
        <source>%1 goes back to its Java code. A pause would have to wait for it.</source>
        <translation>%1 回到 Java 代码。此后若要停顿，就得等它。</translation>
    </message>
    <message>
        <source>Running with events off: tick %L1, collections so far: %2.</source>
        <translation>事件已关闭，正在运行：节拍 %L1，已回收 %2 次。</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>向前跳过</translation>
    </message>
    <message>
        <source>The program runs from its start under the stepped clock, with events off. You can step on from there.</source>
        <translation>程序在单步时钟下从头运行，期间关闭事件。到达之后可以继续单步执行。</translation>
    </message>
    <message>
        <source>To collection number</source>
        <translation>到第几次回收</translation>
    </message>
    <message>
        <source>To line</source>
        <translation>到第几行</translation>
    </message>
    <message>
        <source>Show the class library&apos;s internals</source>
        <translation>显示类库的内部细节</translation>
    </message>
    <message>
        <source>Skip to a line or a collection…</source>
        <translation>跳到某一行或某次回收…</translation>
    </message>
    <message>
        <source>Bytecode</source>
        <translation>字节码</translation>
    </message>
    <message>
        <source>This method comes from no class file, so it has no bytecode.</source>
        <translation>这个方法不来自类文件，所以没有字节码。</translation>
    </message>
    <message>
        <source>Skip to line %1, with events off</source>
        <translation>关闭事件，跳到第 %1 行</translation>
    </message>
    <message>
        <source>(there is no source: see Bytecode)</source>
        <translation>（没有源代码：请看“字节码”）</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Nothing has been printed yet.</source>
        <translation>还没有任何输出。</translation>
    </message>
    <message>
        <source>the last %1 of %2 lines</source>
        <translation>共 %2 行，显示最后 %1 行</translation>
    </message>
    <message>
        <source>Copy the output</source>
        <translation>复制输出</translation>
    </message>
    <message>
        <source>too many objects to show</source>
        <translation>对象太多，无法显示</translation>
    </message>
    <message>
        <source>the library&apos;s roots are hidden (Ctrl+I)</source>
        <translation>类库的根已隐藏 (Ctrl+I)</translation>
    </message>
    <message>
        <source>%1 calls System.exit(%2).</source>
        <translation>%1 调用了 System.exit(%2)。</translation>
    </message>
    <message>
        <source>Nothing catches the %1, so %2 ends. Its stack trace is under Output.</source>
        <translation>没有代码捕获 %1，所以 %2 结束。它的栈轨迹见“输出”。</translation>
    </message>
    <message>
        <source>Events were off for %1. From here on, you can follow every step.</source>
        <translation>事件关闭了 %1。从这里起，每一步都可以跟踪。</translation>
    </message>
    <message>
        <source>Compare with a log or a recording…</source>
        <translation>与日志或录制文件对比…</translation>
    </message>
    <message>
        <source>Compare with a log or a recording</source>
        <translation>与日志或录制文件对比</translation>
    </message>
    <message>
        <source>Logs and recordings (*.log *.log.* *.txt *.stillpoint);;All files (*)</source>
        <translation>日志和录制文件 (*.log *.log.* *.txt *.stillpoint);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Compare with HotSpot: run it on your own java, with your full rights</source>
        <translation>与 HotSpot 对比：在你自己的 java 上运行，拥有你的全部权限</translation>
    </message>
    <message>
        <source>%1: a JVM&apos;s log</source>
        <translation>%1：JVM 日志</translation>
    </message>
    <message>
        <source>%1 (recorded)</source>
        <translation>%1（录制）</translation>
    </message>
    <message>
        <source>The whole log</source>
        <translation>整个日志</translation>
    </message>
    <message>
        <source>HotSpot&apos;s run ended with an error. It was: %1</source>
        <translation>HotSpot 的运行以错误结束。命令是：%1</translation>
    </message>
    <message>
        <source>HotSpot&apos;s run, with the JVM&apos;s start-up, was: %1</source>
        <translation>HotSpot 的运行包含 JVM 的启动过程，命令是：%1</translation>
    </message>
    <message>
        <source>Going through each run, from its start to its end.</source>
        <translation>正在从头到尾处理每一次运行。</translation>
    </message>
    <message>
        <source>%1 pauses for %2 in all, and ends as %3.</source>
        <translation>%1 共停顿 %2，以 %3 结束。</translation>
    </message>
    <message>
        <source>%1 pauses for %2 in all.</source>
        <translation>%1 共停顿 %2。</translation>
    </message>
    <message>
        <source>The arrow beside Compare adds another log or a recording.</source>
        <translation>用“对比”旁的箭头可以再加入一个日志或录制文件。</translation>
    </message>
    <message>
        <source>That is one run each, so a small difference may be noise.</source>
        <translation>每个只运行了一次，所以小的差别可能只是噪声。</translation>
    </message>
    <message>
        <source>heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>its first %1 are drawn</source>
        <translation>只画出了前 %1</translation>
    </message>
    <message>
        <source>a JVM&apos;s log</source>
        <translation>JVM 日志</translation>
    </message>
    <message>
        <source>a log with no time stamps</source>
        <translation>没有时间戳的日志</translation>
    </message>
    <message>
        <source>a recording</source>
        <translation>录制文件</translation>
    </message>
    <message>
        <source>Each run, from its start</source>
        <translation>每次运行，从头开始</translation>
    </message>
    <message>
        <source>Collections: young, full</source>
        <translation>收集次数：新生代、整堆</translation>
    </message>
    <message>
        <source>Young, full</source>
        <translation>新生代、整堆</translation>
    </message>
    <message>
        <source>A recording is of one run. Leave Compare first.</source>
        <translation>录制文件只包含一次运行。请先退出“对比”。</translation>
    </message>
    <message>
        <source>Save a recording</source>
        <translation>保存录制文件</translation>
    </message>
    <message>
        <source>Recordings (*.stillpoint)</source>
        <translation>录制文件 (*.stillpoint)</translation>
    </message>
    <message>
        <source>This run is so long that its start has been forgotten. Record it with stillpoint run --record.</source>
        <translation>这次运行太长，开头已经被丢弃。请用 stillpoint run --record 录制。</translation>
    </message>
    <message>
        <source>click a row to see it on the timeline</source>
        <translation>点击一行，在时间轴上查看</translation>
    </message>
    <message>
        <source>operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>By operation</source>
        <translation>按操作分组</translation>
    </message>
    <message>
        <source>count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>The worst pauses</source>
        <translation>最长的停顿</translation>
    </message>
    <message>
        <source>line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>%1: %2 at worst, and 10 ms or more in %3 of %4.</source>
        <translation>%1：最长 %2；%4 次中有 %3 次达到 10 ms。</translation>
    </message>
    <message>
        <source>A long time to safepoint</source>
        <translation>到达安全点的时间很长</translation>
    </message>
    <message>
        <source>The log does not say which thread was late; with -XX:+SafepointTimeout it would.</source>
        <translation>日志没有说是哪个线程迟到；加上 -XX:+SafepointTimeout 就会说。</translation>
    </message>
    <message>
        <source>The log names %1 as late.</source>
        <translation>日志指出迟到的是 %1。</translation>
    </message>
    <message>
        <source>%1: %2 safepoints revoked a lock&apos;s bias within a second.</source>
        <translation>%1：一秒之内有 %2 个安全点撤销了锁的偏向。</translation>
    </message>
    <message>
        <source>A storm of revocations</source>
        <translation>偏向撤销风暴</translation>
    </message>
    <message>
        <source>%1: %2 in a row, as when a heap is nearly full of live objects.</source>
        <translation>%1：连续 %2 次，堆几乎被存活对象占满时就会这样。</translation>
    </message>
    <message>
        <source>Back-to-back full collections</source>
        <translation>接连不断的整堆收集</translation>
    </message>
    <message>
        <source>Show line %1</source>
        <translation>查看第 %1 行</translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open a scenario, a Java program, a recording or a JVM&apos;s log</source>
        <translation>打开场景、Java 程序、录制文件或 JVM 日志</translation>
    </message>
    <message>
        <source>All that it opens (*.json *.jsonc *.java *.class *.stillpoint *.log *.log.*);;All files (*)</source>
        <translation>所有支持的文件 (*.json *.jsonc *.java *.class *.stillpoint *.log *.log.*);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save a recording…</source>
        <translation>保存录制文件…</translation>
    </message>
    <message>
        <source>This thread has not been seen in the program&apos;s own code.</source>
        <translation>还没有看到这个线程执行程序自己的代码。</translation>
    </message>
    <message>
        <source>the pause, as logged</source>
        <translation>日志记录的停顿</translation>
    </message>
    <message>
        <source>heap at each GC</source>
        <translation>收集时的堆</translation>
    </message>
    <message>
        <source>A log has no program to run, and so no settings.</source>
        <translation>日志里没有可运行的程序，所以也没有设置。</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Safepoint lines that could not be read: %1. The first is line %2: %3</source>
        <translation>无法读取的安全点行：%1。第一处在第 %2 行：%3</translation>
    </message>
    <message>
        <source>This recording is cut short. It opens up to the cut: its first %1.</source>
        <translation>这个录制文件不完整。它只能打开到截断处：前 %1。</translation>
    </message>
    <message>
        <source>This recording is damaged. It opens up to the damage: its first %1.</source>
        <translation>这个录制文件已损坏。它只能打开到损坏处：前 %1。</translation>
    </message>
    <message>
        <source>Running the program on your own java…</source>
        <translation>正在你自己的 java 上运行程序…</translation>
    </message>
    <message>
        <source>Pauses: %1, which took %2 in all and %3 at worst.</source>
        <translation>停顿 %1 次，共 %2，最长 %3。</translation>
    </message>
    <message>
        <source>Reaching the safepoints was %1 of that.</source>
        <translation>其中到达安全点用了 %1。</translation>
    </message>
    <message>
        <source>The log does not give the time to safepoint.</source>
        <translation>日志没有给出到达安全点的时间。</translation>
    </message>
    <message>
        <source>It has no time stamps, so the gaps between pauses may be untrue.</source>
        <translation>它没有时间戳，所以停顿之间的间隔未必真实。</translation>
    </message>
    <message>
        <source>Pause %1, on line %2 of the log, is %3, and takes %4.</source>
        <translation>第 %1 次停顿在日志第 %2 行，是 %3，用时 %4。</translation>
    </message>
    <message>
        <source>Its time to safepoint is %1.</source>
        <translation>到达安全点的时间是 %1。</translation>
    </message>
    <message>
        <source>The log does not say which thread was last.</source>
        <translation>日志没有说最后到达的是哪个线程。</translation>
    </message>
    <message>
        <source>After %1, the VM thread is still waiting for %2 and %3.</source>
        <translation>%1 之后，VM 线程仍在等待 %2 和 %3。</translation>
    </message>
    <message>
        <source>not all stopped yet</source>
        <translation>尚未全部停下</translation>
    </message>
    <message>
        <source>Java threads</source>
        <translation>Java 线程</translation>
    </message>
    <message>
        <source>(not named)</source>
        <translation>（未命名）</translation>
    </message>
</context>
</TS>
