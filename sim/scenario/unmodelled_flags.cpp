#include "sim/scenario/unmodelled_flags.hpp"

#include <algorithm>
#include <ranges>

namespace stillpoint {

const std::vector<UnmodelledFlag>& unmodelledFlags() {
    static const std::vector<UnmodelledFlag> flags = [] {
        using enum UnmodelledFlag::Verdict;
        std::vector<UnmodelledFlag> all;
        const auto add = [&all](UnmodelledFlag::Verdict verdict, std::string_view names,
                                std::string_view advice = "leave it out") {
            for (const auto name : names | std::views::split(' ')) {
                all.push_back({std::string_view{name}, verdict, advice});
            }
        };
        add(AlwaysOff,
            "UseG1GC UseParallelGC UseParallelOldGC UseParNewGC UseZGC UseShenandoahGC UseEpsilonGC",
            "of HotSpot's collectors there is only Serial, so use -XX:+UseSerialGC");
        add(AlwaysOff, "UseConcMarkSweepGC",
            "use -XX:+UseSerialGC, or for a collector that marks as CMS does, --set collector=concurrent");
        add(AlwaysOff, "AlwaysTenure", "use -XX:MaxTenuringThreshold=0");
        add(AlwaysOff, "NeverTenure DisableExplicitGC UseCompactObjectHeaders AggressiveHeap SafepointALot "
                       "ExitOnOutOfMemoryError CrashOnOutOfMemoryError AbortVMOnSafepointTimeout");
        add(AlwaysOn,
            "-server UseCompressedOops UseCompressedClassPointers CompactStrings ClassUnloading Inline "
            "UseOnStackReplacement UseCompiler UseInterpreter StackTraceInThrowable");
        add(Refused, "MaxRAM MaxRAMPercentage MaxRAMFraction MinRAMPercentage OldSize",
            "size the heap with -Xmx and -Xmn");
        add(Refused, "-ea:* -da:* -enableassertions:* -disableassertions:*",
            "assertions are on or off for all classes, so use -ea or -da");
        add(Refused,
            "-javaagent:* -agentlib:* -agentpath:* -Xrun* -Xbootclasspath* -Xnoclassgc -Xincgc Flags "
            "VMOptionsFile CompileCommand CompileCommandFile CompileOnly ObjectAlignmentInBytes "
            "AutoBoxCacheMax hashCode");

        // The launcher's.
        add(Harmless,
            "-client -d64 -esa -dsa -enablesystemassertions -disablesystemassertions -noverify -verbose "
            "-verbose:class -verbose:jni -verbose:module -Xbatch -Xcheck:jni -Xdebug -Xdiag -Xrs "
            "-Xshare:* -Xverify:* -XshowSettings* -Xoss* UnlockDiagnosticVMOptions "
            "UnlockExperimentalVMOptions IgnoreUnrecognizedVMOptions");
        // What else HotSpot can report.
        add(Harmless,
            "PrintHeapAtGC PrintGCCause PrintGCID PrintReferenceGC PrintTLAB PrintPromotionFailure "
            "PrintAdaptiveSizePolicy PrintSafepointStatistics PrintSafepointStatisticsCount "
            "PrintSafepointStatisticsTimeout PrintCompilation PrintInlining PrintAssembly "
            "PrintCommandLineFlags PrintFlagsFinal PrintFlagsInitial PrintVMOptions PrintClassHistogram "
            "PrintStringTableStatistics PrintBiasedLockingStatistics TraceClassLoading "
            "TraceClassUnloading TraceBiasedLocking LogVMOutput LogCompilation LogFile ErrorFile "
            "UseGCLogFileRotation NumberOfGCLogFiles GCLogFileSize HeapDumpOnOutOfMemoryError "
            "HeapDumpPath OnOutOfMemoryError OnError NativeMemoryTracking StartFlightRecording "
            "UsePerfData PerfDisableSharedMem DebugNonSafepoints ShowCodeDetailsInExceptionMessages");
        // Memory that we do not have, or do not resize.
        add(Harmless,
            "PermSize MaxPermSize MetaspaceSize MaxMetaspaceSize CompressedClassSpaceSize "
            "MaxDirectMemorySize ReservedCodeCacheSize StringTableSize MinHeapSize InitialRAMPercentage "
            "MinHeapFreeRatio MaxHeapFreeRatio AlwaysPreTouch UseLargePages UseTransparentHugePages "
            "UseNUMA UseContainerSupport TLABSize MinTLABSize ResizeTLAB TLABWasteTargetPercent "
            "TLABRefillWasteFraction UseCondCardMark");
        // Other collectors' tuning, which Serial ignores too.
        add(Harmless,
            "G1* CMS* UseCMS* Shenandoah* ZGenerational ParallelGCThreads ConcGCThreads MaxGCPauseMillis "
            "GCTimeRatio UseAdaptiveSizePolicy UseGCOverheadLimit InitialSurvivorRatio "
            "InitialTenuringThreshold InitiatingHeapOccupancyPercent ParallelRefProcEnabled "
            "ExplicitGCInvokesConcurrent ScavengeBeforeFullGC UseStringDeduplication");
        // The compilers' tuning.
        add(Harmless,
            "TieredCompilation BackgroundCompilation CompileThreshold CICompilerCount DoEscapeAnalysis "
            "EliminateAllocations EliminateLocks MaxInlineSize FreqInlineSize LoopUnrollLimit UseSuperWord "
            "LoopStripMiningIterShortLoop OmitStackTraceInFastThrow BiasedLockingStartupDelay");
        return all;
    }();
    return flags;
}

const UnmodelledFlag* findUnmodelled(std::string_view name) {
    const auto found = std::ranges::find_if(unmodelledFlags(), [name](const UnmodelledFlag& flag) {
        return flag.name.ends_with('*') ? name.starts_with(flag.name.substr(0, flag.name.size() - 1))
                                        : name == flag.name;
    });
    return found != unmodelledFlags().end() ? &*found : nullptr;
}

} // namespace stillpoint
