#pragma once

#include "ui/panes/pane.hpp"

namespace stillpoint {

/// The listing of the method that one thread is in: where its polls and maps are, where the thread
/// is, and the OopMap there.
class CodePane final : public SessionPane {
public:
    explicit CodePane(Session& session);

private:
    [[nodiscard]] QString title() const override;
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;
    void paintListing(Canvas& canvas, QRectF area, const CompiledMethod& code, Site site);
    void paintMap(Canvas& canvas, QRectF area, const CompiledMethod& code, Site site) const;
    /// Such as "i = 70".
    [[nodiscard]] QString loopIndices(const CompiledMethod& code, Site site) const;
    /// Whether the site is where the thread is, and not just where it was last seen.
    [[nodiscard]] bool siteIsCurrent() const;

    Site revealed_;
};

} // namespace stillpoint
