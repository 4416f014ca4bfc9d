#pragma once

#include "ui/panes/heap_map.hpp"
#include "ui/panes/object_looks.hpp"
#include "ui/panes/pane.hpp"

#include <QVariantAnimation>

namespace stillpoint {

/// The spaces and what is in them, by address. An object that moves glides from its old place.
class HeapPane final : public SessionPane {
public:
    explicit HeapPane(Session& session);

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;
    void noticeMoves();
    void paintSpace(Canvas& canvas, const HeapMap& map, SpaceId space) const;
    void paintTlabs(Canvas& canvas, const HeapMap& map) const;
    void paintForwarders(Canvas& canvas, const HeapMap& map) const;
    void paintChunks(Canvas& canvas, const HeapMap& map) const;
    void paintObjects(Canvas& canvas, const HeapMap& map, const ObjectLooks& looks);
    void paintPointers(Canvas& canvas, const HeapMap& map) const;
    void paintCards(Canvas& canvas, const HeapMap& map) const;
    void paintLegend(Canvas& canvas, QRectF row, const ObjectLooks& looks) const;

    std::map<ObjectId, Ref> lastSeenAt_;
    std::map<ObjectId, Ref> glidingFrom_;
    QVariantAnimation glide_;
};

} // namespace stillpoint
