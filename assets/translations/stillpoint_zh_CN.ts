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
        <source>Step: tick</source>
        <translation>步长：节拍</translation>
    </message>
    <message>
        <source>Step: event</source>
        <translation>步长：事件</translation>
    </message>
    <message>
        <source>Step: phase</source>
        <translation>步长：阶段</translation>
    </message>
    <message>
        <source>Step: caption</source>
        <translation>步长：讲解</translation>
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
        <source>waits are in ticks</source>
        <translation>等待时间以节拍计</translation>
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
        <source>Open a scenario…</source>
        <translation>打开场景…</translation>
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
        <source>Open a scenario</source>
        <translation>打开场景</translation>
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
        <source>generational · too many objects to draw one by one</source>
        <translation>分代收集 · 对象太多，无法逐个绘制</translation>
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
        <source>marked</source>
        <translation>已标记</translation>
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
        <source>generational · in address order, each space to its own scale</source>
        <translation>分代收集 · 按地址排列，各区比例不同</translation>
    </message>
    <message>
        <source>generational</source>
        <translation>分代收集</translation>
    </message>
    <message>
        <source>%1 · old</source>
        <translation>%1 · 老年代</translation>
    </message>
    <message>
        <source>%1 · age %2</source>
        <translation>%1 · 年龄 %2</translation>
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
        <source>the static %1</source>
        <translation>静态变量 %1</translation>
    </message>
    <message>
        <source>a monitor</source>
        <translation>一个监视器</translation>
    </message>
    <message>
        <source>%1&apos;s native handle</source>
        <translation>%1 的本地句柄</translation>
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
        <source>%1 is reachable, and is marked.</source>
        <translation>%1 可达，已被标记。</translation>
    </message>
    <message>
        <source>%1 will go to address %2. Its header now says so.</source>
        <translation>%1 将移到地址 %2，这一点已记在它的对象头里。</translation>
    </message>
    <message>
        <source>%1 slides to address %2.</source>
        <translation>%1 滑动到地址 %2。</translation>
    </message>
    <message>
        <source>%1 is promoted to the old generation: it is old enough, or to-space is full.</source>
        <translation>%1 晋升到老年代：它的年龄够了，或者 To 区已满。</translation>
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
        <source>%1 stores %2 into %3, which is old. The write barrier dirties its card.</source>
        <translation>%1 把 %2 存入老年代对象 %3，写屏障把它所在的卡标脏。</translation>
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
        <source>%1&apos;s variable %2 (in %3)</source>
        <translation>%1 的变量 %2（位于 %3）</translation>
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
        <source>Measuring: %1%</source>
        <translation>正在测量：%1%</translation>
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
        <source>Only the weak handle %1 led to that object, so the handle is cleared.</source>
        <translation>只有弱句柄 %1 指向那个对象，所以该句柄被清空。</translation>
    </message>
    <message>
        <source>The weak handle %1 keeps nothing alive. But its object has survived, so it follows it.</source>
        <translation>弱句柄 %1 不能让对象存活。但它的对象活了下来，所以它跟着更新。</translation>
    </message>
    <message>
        <source>the global handle %1</source>
        <translation>全局句柄 %1</translation>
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
</context>
</TS>
